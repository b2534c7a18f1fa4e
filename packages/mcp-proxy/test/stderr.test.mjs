import { expect, test } from 'vitest'
import { stderrWords } from '../src/servers.ts'

test.for([
  ['Node', 'Error: no room\n    at save (/app/store.js:4:9)\n\n', 'Error: no room'],
  [
    'Python',
    '  | Traceback:\n  |   File "/app/store.py", line 4, in save\n  |     write()\n  |     ^^^^^^^\n  | OSError: no room\n  +-----\n',
    'Traceback: | OSError: no room',
  ],
])("a server's stderr is shown without the frames of %s", ([, stderr, words]) => {
  expect(stderrWords(stderr)).toBe(` Its stderr: ${words}`)
})
