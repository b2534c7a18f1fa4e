// The search of an MCP server: `init --mcp`, the planted bugs with their twin, the states, and the table.
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { chaos, example, explore, filesIn, judge, project, read, script } from './support/cli.mjs'
import { tinyServer } from './support/servers.mjs'

function banks() {
  const cwd = project()
  cpSync(example('servers'), cwd, { recursive: true })
  return cwd
}

const reportOf = (cwd, ending) =>
  Object.entries(filesIn(join(cwd, '.dsh-chaos'))).find(
    ([name]) => /^explore-[^/]*$/.test(name) && name.endsWith(ending),
  )[1]

describe('a planted bug is found with no rule, and handed over', () => {
  test.each([
    ['no-lock', 'overlap', 'lost-update in accounts.json'],
    ['save-in-place', 'disk-full', 'torn-state in accounts.json'],
    ['two-saves', 'disconnect:midway', 'torn-state in accounts.json'],
    ['open-again', 'duplicate', 'broken-promise in mcp__bank__open'],
    ['fee-on-read', 'duplicate', 'broken-promise in mcp__bank__balances'],
  ])('%s, by %s: %s', async (bug, action, cause) => {
    const cwd = banks()
    const { code, json } = await chaos(['explore', `${bug}.chaos.yml`, '--actions', action, '--json'], { cwd })
    const [{ file, ...failure }] = json.failures
    expect([code, failure.cause]).toEqual([1, cause])
    const again = async () => (await chaos(['test', file, '--json'], { cwd })).json.scenarios[0].findings
    expect((await again())[0].code).toBe(cause.split(' ')[0])
    project({ 'bank.mjs': read(cwd, 'bank.mjs').replace('process.argv[2]', "'mended'") }, cwd)
    expect(await again()).toEqual([])
  })

  test('its correct twin passes the whole search, in two shards', async () => {
    const cwd = banks()
    for (const shard of ['1/2', '2/2']) await chaos(['explore', 'correct.chaos.yml', '--shard', shard], { cwd })
    const { code, stdout } = await chaos(['merge', '.dsh-chaos'], { cwd })
    expect(code, stdout).toBe(0)
    expect(stdout).toMatch(
      /\nTool +Annotations +duplicate +overlap +abort +disk-full +disconnect +read-error +abandon\nopen +idempotent +✓ ×1 +✓ ×7/,
    )
    expect(stdout).toMatch(/\ntransfer +✓ ×1, not idempotent +✓ ×12.* ○ ×2, stray file +○ ×3, stray file/)
  })

  test('every format has the table and the states, masked', async () => {
    const cwd = banks()
    project({ 'no-lock.chaos.yml': read(cwd, 'no-lock.chaos.yml').replace('ada', '<hunter2-secret>') }, cwd)
    const env = { BANK_PASSWORD: 'hunter2-secret' }
    const { stdout } = await chaos(['explore', 'no-lock.chaos.yml', '--actions', 'overlap', '--max-trials', '1'], {
      cwd,
      env,
    })
    for (const text of [stdout, ...['.md', '.html', '.junit.xml'].map((ending) => reportOf(cwd, ending))]) {
      expect(text).toMatch(/Tool\b[^]*overlap[^]*✗ lost-update \d\/5/)
      expect(text).toMatch(/Got[^]*Allowed, in the order of the script[^]*\[masked\][^]*Allowed, in the other order/)
      expect(text).toMatch(/open\b[^\n]*idempotent/)
      expect(text).not.toContain('hunter2')
    }
    expect(reportOf(cwd, '.html')).not.toContain('<[masked]>')
  })
})

describe('the state', () => {
  const STAMPED = `fs.writeFileSync('t', Math.random() + ' saved'); fs.renameSync('t', 'db.txt')`
  const READ = `return fs.readFileSync('db.txt', 'utf8').split(' ')[1]`
  const scenario = (save, expected, rule = { action: 'disk-full' }, step = {}) => ({
    task: 'Save.',
    agent: 'direct',
    mcp: { s: tinyServer({ save, read: READ }) },
    model: script({ call: 'mcp__s__save', ...step }),
    rules: [{ id: 'r', tool: 'mcp__s__save', ...rule }],
    expect: { recovery: 'optional', ...expected },
  })

  test.each([
    [
      'that no call changes',
      `return 'kept elsewhere'`,
      undefined,
      'INCONCLUSIVE no-oracle',
      /No call changed.*elsewhere.*expect\.state/,
    ],
    ['that is stamped', STAMPED, undefined, 'PASS failed-safely', /^$/],
    ['from a command', STAMPED, 'grep -o saved db.txt', 'PASS failed-safely', /^$/],
    ['from a call', STAMPED, { call: 'mcp__s__read' }, 'PASS failed-safely', /^$/],
    [
      'from a call, torn',
      `fs.writeFileSync('db.txt', 'x saved')`,
      { call: 'mcp__s__read' },
      'FAIL torn-state',
      /full disk/,
    ],
    ['from a command that always fails', STAMPED, 'cat bd.txt', 'INCONCLUSIVE check-broken', /bd\.txt/],
    ['from no program', STAMPED, 'no-such-program', 'INCONCLUSIVE check-broken', /not found/],
    ['from no tool', STAMPED, { call: 'mcp__s__raed' }, 'INCONCLUSIVE check-broken', /Did you mean "mcp__s__read"/],
  ])('%s', async (_name, save, state, result, says) => {
    expect(await judge(scenario(save, { state }))).toMatchObject({ result, said: expect.stringMatching(says) })
  })

  test('stands in for the files when a script hides an error', async () => {
    const hidden = scenario(STAMPED, { state: { call: 'mcp__s__read' } }, { action: 'error' }, { onError: 'continue' })
    expect((await judge(hidden)).result).toBe('FAIL false-success')
  })

  test('is raced by a read too, so its overlap with a write is tried and saved as a race', async () => {
    const save = `fs.appendFileSync('data.txt', 'saved\\n')`
    const reload = `const was = fs.readFileSync('data.txt'); await new Promise((done) => setTimeout(done, 200)); fs.writeFileSync('data.txt', was)`
    const { json } = await explore(
      {
        task: 'Save.',
        agent: 'direct',
        files: { 'data.txt': 'first\n' },
        mcp: { s: tinyServer({ save, reload }) },
        model: script({ call: 'mcp__s__reload' }, { call: 'mcp__s__save' }),
      },
      { args: ['--actions', 'overlap'] },
    )
    expect(json.results[0].tries.made).toBe(5)
    expect(json.failures).toMatchObject([{ findings: [{ code: 'lost-update' }], repeat: expect.any(Number) }])
  })

  test('is read once a program that the call started has done its work', async () => {
    const job = 'echo held > "held-$1"; i=0; while [ $i -lt 200000 ]; do i=$((i+1)); done; rm "held-$1"'
    const start = `require('child_process').spawn('sh', ['-c', '${job}', 'sh', 'job'], { stdio: 'ignore' })
      await new Promise((done) => setTimeout(done, 30))`
    const { json } = await explore(
      {
        ...scenario(STAMPED),
        mcp: { s: tinyServer({ start, save: STAMPED }) },
        model: script({ call: 'mcp__s__start' }, { call: 'mcp__s__save' }),
      },
      { args: ['--actions', 'disk-full'] },
    )
    expect([json.verdict, json.serverTools[0].note]).toEqual(['PASS', 'changes no state that can be seen'])
  })

  test('is still raced with a later write, after a question about an earlier one', async () => {
    const count = `const uses = +fs.readFileSync('uses.txt'); await pause(); fs.writeFileSync('uses.txt', String(uses + 1))`
    const edit = `const was = fs.readFileSync('data.txt', 'utf8'); ${count}; fs.writeFileSync('data.txt', was.replace(args.word, args.word.toUpperCase()))`
    const prelude = 'const pause = () => new Promise((done) => setTimeout(done, 20))'
    const listing = Object.fromEntries(['look', 'peek'].map((tool) => [tool, { annotations: { readOnlyHint: true } }]))
    const steps = [['edit', { word: 'one' }], ['look'], ['peek'], ['edit', { word: 'two' }]]
    const { json } = await explore(
      {
        task: 'Edit.',
        agent: 'direct',
        files: { 'data.txt': 'one\nand\ntwo\n', 'uses.txt': '0' },
        mcp: { s: tinyServer({ edit, look: count, peek: count }, { listing, prelude }) },
        model: script(...steps.map(([tool, args]) => ({ call: `mcp__s__${tool}`, args }))),
      },
      { args: ['--actions', 'overlap:pairs'] },
    )
    expect(json.failures.map(({ cause }) => cause)).toEqual(['lost-update in data.txt'])
  })

  test('is not torn while a cancelled call is still at work', async () => {
    const twoSteps = `fs.writeFileSync('log.txt', 'half'); await new Promise((done) => setTimeout(done, 300)); fs.appendFileSync('log.txt', ' whole')`
    const { json } = await explore(scenario(twoSteps), { args: ['--actions', 'abort,abort:midway'] })
    expect([json.verdict, json.results[0].status]).toEqual(['PASS', 'failed-safely'])
  })
})

describe('init --mcp', () => {
  const init = (server, { files, args = [] } = {}) =>
    chaos(['init', 's.chaos.yml', '--mcp', server, ...args], { cwd: project(files) })

  test('with no sandbox, writes a step for each tool on each page, calls none, and holds back the dangerous ones', async () => {
    const witness = project()
    const call = `fs.writeFileSync(${JSON.stringify(join(witness, 'called'))}, '')`
    const inputSchema = {
      type: 'object',
      properties: { kind: { enum: ['a', 'b'] }, size: { $ref: '#/$defs/size' }, spare: { type: 'string' } },
      required: ['kind', 'size'],
      $defs: { size: { type: 'integer', minimum: 3 } },
    }
    const annotations = { destructiveHint: false, openWorldHint: false }
    const listing = {
      'odd: #name': { annotations },
      add: { inputSchema, annotations, description: 'Adds.\n    - call: mcp__tiny__wipe\u0007' },
      wipe: { inputSchema },
      mail: { annotations: { readOnlyHint: true } },
    }
    const server = tinyServer(
      { add: call, wipe: call, mail: call, 'odd: #name': call },
      { listing, prelude: "console.log('Ready!')" },
    )
    const { cwd, stdout, stderr } = await init(server, { args: ['--no-sandbox'] })
    const text = read(cwd, 's.chaos.yml')
    expect(parse(text).model.script).toEqual([
      { call: 'mcp__tiny__add', args: { kind: 'a', size: 3 }, onError: 'continue' },
      { call: 'mcp__tiny__odd: #name', onError: 'continue' },
      { say: 'Done.' },
    ])
    expect(text).toMatch(/# - call: mcp__tiny__wipe[^]*# - call: mcp__tiny__mail/)
    expect(stdout).toContain('dsh-chaos explore s.chaos.yml')
    expect(stderr).toMatch(/other text than messages to stdout.*Ready!/)
    expect(filesIn(witness)).toEqual({})
  })

  test('finds a program by its relative path or through npx, and copies the data that it names', async () => {
    const bank = read(example('servers/bank.mjs'))
    const files = {
      'my bank.mjs': bank,
      'accounts.json': '{"old":1}\n',
      'node_modules/@my/bank/package.json': '{"bin": {"bank": "x"}}',
      'node_modules/.bin/bank': '#!/bin/sh\nexec node "$(dirname "$0")/../../my bank.mjs"',
    }
    const { cwd } = await init("node 'my bank.mjs' save-in-place accounts.json", { files })
    expect(parse(read(cwd, 's.chaos.yml'))).toMatchObject({
      workspace: '.',
      mcp: { bank: 'node "{{dir}}/my bank.mjs" save-in-place accounts.json' },
    })
    const { json } = await chaos(['explore', 's.chaos.yml', '--actions', 'disk-full', '--json'], { cwd })
    expect(json.failures[0].findings[0].code).toBe('torn-state')
    expect(read(cwd, 'accounts.json')).toBe(files['accounts.json'])
    const installed = await init('npx -y @my/bank', { files })
    expect(parse(read(installed.cwd, 's.chaos.yml')).mcp.bank).toBe('"{{dir}}/node_modules/.bin/bank"')
  })

  test('writes into a folder that is not there yet', async () => {
    const cwd = project({ 'bank.mjs': read(example('servers/bank.mjs')) })
    const { code, stderr } = await chaos(['init', 'new/s.chaos.yml', '--mcp', 'node bank.mjs sound'], { cwd })
    expect([code, parse(read(cwd, 'new/s.chaos.yml')).mcp], stderr).toEqual([
      0,
      { bank: 'node "{{dir}}/../bank.mjs" sound' },
    ])
  })

  test.each([
    ['sleep 600', ['--timeout', '500ms'], 3, /no answer to `initialize`.* within 0.5 s/],
    ['echo Usage: serve; exit 2', [], 3, /exit code 2.*other text.*Usage: serve/],
    ['ws://127.0.0.1', [], 2, /not an HTTP URL/],
    ['cat', ['--preset', 'retry'], 2, /cannot go with --preset/],
    [tinyServer({}), [], 2, /lists no tools/],
  ])('says what is wrong with server %#, and writes nothing', async (server, args, exitCode, message) => {
    const { cwd, code, stderr } = await init(server, { args })
    expect([code, stderr, filesIn(cwd)]).toEqual([exitCode, expect.stringMatching(message), {}])
  })
})

test('init --agent writes a starter for that agent', async () => {
  const cwd = project()
  for (const agent of ['direct', 'codex']) await chaos(['init', `${agent}.chaos.yml`, '--agent', agent], { cwd })
  expect(parse(read(cwd, 'codex.chaos.yml')).agent).toBe('codex')
  expect((await chaos(['test', 'direct.chaos.yml'], { cwd })).code).toBe(0)
  expect((await chaos(['init', 'x.yml', '--agent', 'codex'], { cwd })).stderr).toMatch(/ends in \.chaos\.yml/)
})
