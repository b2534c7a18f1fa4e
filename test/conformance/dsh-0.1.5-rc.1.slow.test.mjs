import { atEvery } from '../support/sample.mjs'
import { DSH_HAS, releaseTests } from './releases.mjs'
import { conformance } from './run.mjs'

const RELEASE = '0.1.5-rc.1'

conformance(`DSH ${RELEASE}`, { has: DSH_HAS, args: ['--dsh', RELEASE], part: [4, 1] })
// On every second commit.
if (atEvery(2)) releaseTests(RELEASE)
