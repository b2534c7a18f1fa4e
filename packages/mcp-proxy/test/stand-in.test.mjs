import { NO_SANDBOX } from '@dsh-chaos/sandbox/internal'
import { expect, test, vi } from 'vitest'
import { callStandIn } from '../src/stand-in-call.ts'

test.for(['before', 'with'])('a stand-in that is cancelled %s its call starts no process', async (when) => {
  const [cancel, enter] = [new AbortController(), vi.fn(NO_SANDBOX.enter)]
  const site = { workspace: '/', sandbox: { ...NO_SANDBOX, enter }, emit() {}, signal: cancel.signal }
  if (when === 'before') cancel.abort()
  const call = callStandIn({ name: 'quick', command: 'true' }, {}, site)
  cancel.abort()
  expect([await call, enter.mock.calls]).toEqual([undefined, []])
})
