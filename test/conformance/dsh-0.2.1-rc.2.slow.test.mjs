import { DSH_HAS, releaseTests } from './releases.mjs'
import { conformance } from './run.mjs'

const RELEASE = '0.2.1-rc.2'

conformance(`DSH ${RELEASE}`, {
  has: DSH_HAS,
  args: ['--dsh', RELEASE],
  part: [2, 0],
  // This release ends the turn with an error where the older ones go on.
  differs: { 'code broken-history': { result: 'FAIL broken-history not-recovered' } },
})
releaseTests(RELEASE)
