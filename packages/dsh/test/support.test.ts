import type { Rule } from '@dsh-chaos/core/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import { expect, test } from 'vitest'
import { explainBootFailure } from '../src/launch/boot-failure.ts'
import { whyUnsupported } from '../src/support.ts'

const scenario = {
  standIns: [{ name: 'save' }],
  mcp: [
    { name: 'local', command: 'node server.mjs' },
    { name: 'remote', url: 'http://127.0.0.1:1' },
  ],
} as Scenario

test.each([
  ['overlap', 'mcp__local__a', 'supported'],
  ['abandon', 'mcp__local__a', 'agent: direct'],
  ['disconnect', 'bash', 'has none'],
  ['disconnect', 'ba*', 'has none'],
  ['disconnect', 'mcp*', 'supported'],
  ['expire', 'mcp__local__a', 'on stdio'],
  ['expire', 'mcp__remote__a', 'supported'],
  ['disk-full', 'mcp__remote__a', 'out of reach'],
  ['disk-full', 'write', 'inside DSH'],
  ['disk-full', 'save', 'supported'],
  ['crash', 'write', 'supported'],
])('%s on %s: %s', (action, tool, why) => {
  expect(whyUnsupported(scenario, { action, tool } as Rule) ?? 'supported').toContain(why)
})

test("a server's own stack trace is not taken for DSH's reason", () => {
  const stderr = [
    "Error: Cannot find module './db.js'",
    '    at load (node:internal/modules)',
    'dsh: warning: 1 entry did not activate',
    'a (@deepseek-ai/dsh-mcp-client): Error: mcp-client(shop): initial connection or tool synchronization failed',
  ]
  expect(explainBootFailure(stderr.join('\n'))).toEqual({
    message: expect.stringMatching(
      /^The MCP server shop did not start.*Its stderr: Error: Cannot find module '.\/db.js'$/,
    ),
    fix: expect.stringMatching(/^Run the server/),
  })
})
