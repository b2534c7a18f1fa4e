import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { bash, chaos, dsh, explore, judge, project, sharedData } from './support/cli.mjs'
import { withProvider } from './support/provider.mjs'

const line = (type, data) => JSON.stringify({ type, data })
const reply = (...content) => line('assistant/message', { message: { role: 'assistant', content } })
const call = (id, name, args) => ({
  type: 'tool-call',
  id,
  name,
  arguments: typeof args === 'string' ? args : JSON.stringify(args),
})
const result = (toolCallId, text, isError = false) =>
  line('tool/result', {
    message: {
      role: 'user',
      content: [{ type: 'tool-result', toolCallId, isError, content: [{ type: 'text', text }] }],
    },
  })
const log = (...events) =>
  [
    JSON.stringify({ type: 'session', version: 0, id: 's', cwd: '/srv/app' }),
    line('user/message', { content: [{ type: 'text', text: 'Do it.' }], source: { kind: 'user' } }),
    ...events,
    '',
  ].join('\n')
const ANSWER = reply({ type: 'text', text: 'Done.' })

async function imported(text, name = 'session.jsonl') {
  const ran = await chaos(['import', name], { cwd: project({ [name]: text }) })
  return { ...ran, scenario: parse(ran.stdout) }
}

describe('import', () => {
  test('keeps order, parallel calls, failures and the answer, and replaces the workspace', async () => {
    const { scenario, stderr } = await imported(
      log(
        reply(call('a', 'read', { file_path: '/srv/app/a.txt' }), call('b', 'bash', { command: 'ls /srv/app2' })),
        line('plugin/unknown', {}),
        result('b', 'no\n[exit code: 2]'),
        result('a', 'text'),
        ANSWER,
      ),
    )
    expect(scenario).toMatchObject({ task: 'Do it.', expect: { readOnly: true } })
    expect(scenario.model.script).toEqual([
      {
        calls: [
          { call: 'read', args: { file_path: '{{cwd}}/a.txt' } },
          { call: 'bash', args: { command: 'ls /srv/app2' }, fails: true },
        ],
      },
      { say: 'Done.' },
    ])
    expect(stderr).toMatch(
      /holds the session's commands and data[^]*Step 1 \(bash\) reaches outside the workspace: \/srv\/app2/,
    )
  })

  test('names a secret without repeating it, and what cannot be replayed', async () => {
    const secret = `sk-${'a1'.repeat(12)}`
    const events = [
      reply(call('a', 'bash', { command: `echo ${secret} > f` })),
      result('a', ''),
      reply(call('b', 'bash', '{"comm')),
      result('b', '', true),
      reply(call('c', 'mcp__x__y', {})),
      result('c', ''),
    ]
    const { scenario, stderr } = await imported(log(...events, ANSWER))
    expect(scenario.expect).toBeUndefined()
    for (const words of [
      'Step 1 (bash) holds what looks like a secret',
      'damaged arguments',
      '(mcp__x__y) cannot be replayed',
    ])
      expect(stderr).toContain(words)
    expect(stderr).not.toContain(secret)
  })

  test('gives what is whole of a log that is cut mid-line', async () => {
    const { code, scenario, stderr } = await imported(
      log(reply(call('a', 'bash', { command: 'touch a' })), result('a', ''), ANSWER).slice(0, -20),
    )
    expect([code, scenario.model.script.length, stderr]).toEqual([0, 1, expect.stringContaining('cut off at line 5')])
  })

  test.each([
    ['session.v4.jsonl.zstd', 'x', 'session.v4'],
    ['session.jsonl', '{"type":"session","version":3}\n', 'session.v3'],
    ['session.jsonl', 'hello\n', 'not a DSH session log'],
    ['session.jsonl', '', 'empty'],
  ])('refuses %s holding %j', async (name, text, words) => {
    expect(await imported(text, name)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(words) })
  })

  test('--last reads every frame of what DSH has just stored, subagents included, and it replays', () => {
    const delegate = { call: 'subagent', args: { description: 'Help', prompt: 'Write b.', run_in_background: false } }
    const replies = [
      bash('echo a > a.txt'),
      delegate,
      bash('echo b > b.txt'),
      { say: 'Wrote b.' },
      { say: 'Recorded.' },
    ]
    return withProvider(
      (_results, number) => replies[number - 1],
      async ({ env }) => {
        const home = { DSH_HOME: project() }
        await dsh(['--profile', 'headless', '--', '--', 'Write both.'], { cwd: project(), env: { ...env, ...home } })
        const scenario = parse((await chaos(['import', '--last'], { env: home })).stdout)
        expect(scenario.model.script).toEqual([replies[0], { ...delegate, steps: replies.slice(2, 4) }, replies[4]])
        expect(
          (await judge({ ...scenario, rules: [{ id: 'r', tool: 'bash', action: 'error', afterMatches: 1 }] })).said,
        ).toContain('b.txt (missing)')
      },
    )
  })

  test('--last with no session says so', async () => {
    expect((await chaos(['import', '--last'], { env: { DSH_HOME: project() } })).stderr).toContain(
      'there is no session',
    )
  })
})

const sessions = sharedData('sessions')

describe.skipIf(!sessions)('a recording of a real model', () => {
  async function scenarioOf(name) {
    const workspace = join(sessions, name, 'workspace')
    return (await chaos(['import', join(sessions, name), ...(existsSync(workspace) ? ['--workspace', workspace] : [])]))
      .stdout
  }

  test.each(sessions ? readdirSync(sessions).filter((name) => name !== 'LICENSE') : [])(
    '%s imports, and replays on the real DSH',
    async (name) => {
      const { said, report } = await judge(await scenarioOf(name))
      expect(said).toMatch(/^The baseline passed/)
      expect(report.histories[0].attempts.some(({ target }) => target === 'tool')).toBe(true)
    },
  )

  test.each(['fs-edit', 'bash-tool-turn'])('%s can be explored with no edit', async (name) => {
    expect((await explore(await scenarioOf(name))).json).toMatchObject({ verdict: 'PASS', complete: true })
  })
})
