import { expect, test } from 'vitest'
import { read, repo } from '../../../test/support/cli.mjs'
import { FAIL_CODES } from '../src/codes.ts'

test('the FAIL codes rank as docs/verdicts.md lists them', () => {
  const table = read(repo('docs/verdicts.md')).split('## FAIL')[1].split('## INCONCLUSIVE')[0]
  expect(table.match(/(?<=^\| `)[\w-]+/gm)).toEqual(FAIL_CODES)
})
