import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { importSession } from '../src/session.ts'

const root = mkdtempSync(join(tmpdir(), 'import-'))
afterAll(() => rmSync(root, { recursive: true }))

const text = (value) => [{ type: 'text', text: value }]
const event = (type, data, more) => ({ type, data, ...more })
const user = (...blocks) => event('user/message', { content: blocks.flatMap(text), source: { kind: 'user' } })
const reply = (...content) => event('assistant/message', { message: { role: 'assistant', content } })
const answer = (value) => reply(...text(value))
const call = (id, name, args) => ({
  type: 'tool-call',
  id,
  name,
  arguments: typeof args === 'string' ? args : JSON.stringify(args),
})

/** A result as each format stores it. */
const RESULTS = {
  0: (toolCallId, content, isError) => ({
    role: 'user',
    content: [{ type: 'tool-result', toolCallId, content, isError }],
  }),
  4: (toolCallId, content, isError) => ({ role: 'tool', toolCallId, content, isError }),
}
const result = (id, said = '', code = undefined, version = 0) =>
  event('tool/result', { message: (RESULTS[version] ?? RESULTS[0])(id, text(said), !!code), error: code && { code } })

let ids = 0
/** A reply with one call, and its result. */
const did = (name, args, said, code) => [reply(call(`c${++ids}`, name, args)), result(`c${ids}`, said, code)]
const ran = (command, said) => did('bash', { command }, said)

const log = (events, header) =>
  [{ type: 'session', version: 0, id: 's', cwd: '/srv/app', ...header }, ...events.flat()]
    .map((line) => `${JSON.stringify(line)}\n`)
    .join('')

async function importFiles(files) {
  const folder = mkdtempSync(join(root, 's-'))
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)
  const { scenario, warnings } = await importSession(folder)
  return { ...parse(scenario), text: scenario, said: warnings.join('\n') }
}

const imported = (...events) => importFiles({ 'session.jsonl': log([user('Do it.'), ...events, answer('Done.')]) })

describe('a session', () => {
  test.each([0, 3, 4])('in format %i keeps order, parallel calls and failures, less its workspace', async (version) => {
    const events = [
      user('Do it.'),
      reply(call('a', 'read', { file_path: '/srv/app/a.txt' }), call('b', 'bash', { command: 'ls /srv/app2' })),
      event('plugin/unknown', {}),
      result('b', 'no\n[exit code: 2]', undefined, version),
      result('a', 'text', undefined, version),
      { ...user('A summary of the above.'), surfaceOp: { op: 'replace' } },
      answer('Done.'),
    ]
    const scenario = await importFiles({ [`session.v${version}.jsonl`]: log(events, { version }) })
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
    expect(scenario.said).toContain('Step 1 (bash) reaches outside the workspace: /srv/app2')
  })

  test("keeps the person's turns, and not those that the host starts", async () => {
    const notice = event('user/message', { content: text('A job ended.'), source: { kind: 'tool-jobs' } })
    const aborted = event('turn/end', { reason: { kind: 'aborted' } })
    const { task, model, said } = await imported(
      [ran('touch a'), answer('Waiting.'), notice, answer('Made a.')].flat(),
      [user('Now b.'), ...ran('touch b'), aborted, user('Well?')],
    )
    expect(task).toEqual(['Do it.', 'Now b.', 'Well?'])
    expect(model.script.map(({ say, args }) => say ?? args.command)).toEqual([
      'touch a',
      'Made a.',
      'touch b',
      '(no answer)',
      'Done.',
    ])
    expect(said).toContain('Turn 2 has no final answer (it ended as "aborted")')
  })

  test.each(['user', 'agent-message'])(
    "finds a subagent's prompt among the host's blocks, from %s, and leaves out its report",
    async (kind) => {
      const content = ['Agent s sent a message: ', 'Write b.', 'Your parent agent id is "s".'].flatMap(text)
      const child = [
        event('user/message', { content, source: { kind } }),
        ran('touch b'),
        did('send_message', { agent_id: 's', message: 'It is there.' }),
        answer('Wrote b.'),
      ]
      const { model } = await importFiles({
        'session.v4.jsonl': log([user('Do it.'), did('subagent', { prompt: 'Write b.' }), answer('Done.')], {
          version: 4,
        }),
        'session.1.jsonl': log(child, { version: 4, id: 'child', parentSession: 's', origin: 'subagent' }),
      })
      expect(model.script[0].steps).toEqual([{ call: 'bash', args: { command: 'touch b' } }, { say: 'Wrote b.' }])
    },
  )

  test('names a secret without repeating it, and what cannot be replayed', async () => {
    const secret = `sk-${'a1'.repeat(12)}`
    const scenario = await imported(
      ran(`echo ${secret} > f`),
      did('bash', '{"comm', '', 'INVALID_ARGS'),
      did('mcp__x__y', {}),
    )
    expect(scenario.expect).toBeUndefined()
    expect(scenario.said).toMatch(
      /damaged arguments[^]*Step 1 \(bash\) held what looks like a secret[^]*\(mcp__x__y\) cannot/,
    )
    expect(JSON.stringify(scenario)).not.toContain(secret)
  })

  test.each([
    [event('sandbox/mode', { mode: 'danger-full-access' }), /DSH_PERMISSION_MODE: danger-full-access/],
    [event('approval/decided', { outcome: 'allowed-once' }), /approvals: allow/],
    [event('plan/mode', { active: true }), /plan mode/],
    [event('sandbox/mode', { mode: 'workspace-write' }), /^[^\n]*$/],
  ])('that holds %j is warned of as %s', async (policy, warning) => {
    expect((await imported(policy, ran('touch a'))).said).toMatch(warning)
  })
})

describe('a log', () => {
  const whole = log([user('Grüße, 世界.'), ran('touch a'), answer('Done.')])
  const utf16 = Buffer.from(`\uFEFF${whole}`, 'utf16le')

  test.each([
    ['UTF-8 with a mark and CRLF', `\uFEFF${whole.replaceAll('\n', '\r\n')}`],
    ['UTF-16LE', utf16],
    ['UTF-16BE', Buffer.from(utf16).swap16()],
  ])('saved as %s opens', async (_name, bytes) => {
    expect((await importFiles({ 'session.jsonl': bytes })).task).toBe('Grüße, 世界.')
  })

  test('that is cut mid-line is imported up to there', async () => {
    const { model, said } = await importFiles({ 'session.jsonl': whole.slice(0, -20) })
    expect([model.script.length, said]).toEqual([1, expect.stringContaining('cut off at line 5')])
  })

  test.each([
    ['{"type":"session","version":5}\n', 'session.v5'],
    ['hello\n', 'not a DSH session log'],
    ['', 'empty'],
    [Buffer.from([0x1f, 0x8b, 8]), 'gzip'],
  ])('holding %j is refused', async (content, words) => {
    await expect(importFiles({ 'session.jsonl': content })).rejects.toThrow(words)
  })
})

describe('a call that failed and was sent again', () => {
  const CHARGE = './charge.sh 7'
  const TIMED_OUT = '(no output)\n[timed out after 300ms]\n[killed by signal: SIGTERM]'
  const PROMOTED = '[still running after 300ms; moved to background job bash-1]\nThe command keeps running.'

  test('leaves no secret of its command in a rule', async () => {
    const command = 'PGPASSWORD=made-up-4711 ./charge.sh'
    const scenario = await imported(ran(command, TIMED_OUT), ran(command))
    expect(scenario.rules).toHaveLength(1)
    expect(scenario.text).not.toContain('made-up-4711')
  })

  test.each([TIMED_OUT, PROMOTED])('after %j is one step, with both readings of the log', async (said) => {
    const longer = { command: CHARGE, timeoutMs: 9000 }
    const scenario = await imported(did('bash', { command: CHARGE, timeoutMs: 300 }, said), did('bash', longer))
    expect(scenario.model.script).toEqual([{ call: 'bash', args: longer, onError: { retry: 1 } }, { say: 'Done.' }])
    expect(scenario.rules).toMatchObject([
      { action: 'lose-result', argumentsPattern: '\\./charge\\.sh 7', code: 'TOOL_TIMEOUT' },
    ])
    expect(scenario.text).toMatch(/^ +# +action: error$/m)
    expect(scenario.expect).toEqual({ once: ['bash'] })
    expect(scenario.said).toContain('Step 1 (bash) failed 1 time (timed out) and was sent again')
  })

  test('is found among parallel calls, past a look at the world, and in a later turn', async () => {
    const order = { order: 'order-7' }
    const { model, rules } = await imported(
      did('charge', order),
      [
        reply(call('a', 'charge', order), call('b', 'notify', {})),
        result('a', 'Error: slow', 'TOOL_TIMEOUT'),
        result('b'),
      ],
      ran('cat ledger.txt'),
      [answer('It timed out.'), user('Try again.')],
      did('charge', order, 'Error: slow', 'TOOL_TIMEOUT'),
      did('charge', order),
    )
    expect(model.script.map(({ onError, say }) => onError ?? say)).toEqual([
      undefined,
      { retry: 2 },
      'continue',
      'It timed out.',
      'Done.',
    ])
    expect(rules).toMatchObject([{ tool: 'charge', afterMatches: 1, maxInjections: 2, message: 'slow' }])
  })

  test.each([
    [
      'only reads',
      [ran('cat a', 'busy\n[exit code: 3]'), ran('cat a')],
      { action: 'error', exitCode: 3, message: 'busy' },
    ],
    ['was refused', [did('charge', {}, 'Error: no', 'TOOL_NOT_STARTED'), did('charge', {})], { action: 'error' }],
  ])('did no work if it %s', async (_name, events, rule) => {
    const scenario = await imported(...events)
    expect([scenario.rules, scenario.expect?.once]).toMatchObject([[rule], undefined])
  })

  test.each([
    ['the code was mended', [ran('make test', '[exit code: 1]'), ran('touch fix'), ran('make test')], false],
    [
      'it was mended in the same reply',
      [
        ran('make test', 'unknown name\n[exit code: 1]'),
        [
          reply(call('a', 'bash', { command: 'touch fix' }), call('b', 'bash', { command: 'make test' })),
          result('a'),
          result('b'),
        ],
      ],
      false,
    ],
    ['it never passed', [ran('make test', '[exit code: 1]'), ran('make test', '[exit code: 1]')], false],
    ['other work lies between', [ran(CHARGE, TIMED_OUT), ran('touch other'), ran(CHARGE)], true],
  ])('stays as it was where %s', async (_name, events, pointedOut) => {
    const { model, rules, said } = await imported(...events)
    expect([model.script.length - 1, model.script[0].fails, rules]).toEqual([events.length, true, undefined])
    expect(said.includes('was sent again')).toBe(pointedOut)
  })
})
