// `agent: direct` against real servers, and `dsh-chaos proxy` between a real client and one.
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import {
  BIN,
  chaos,
  charge,
  CHARGED,
  explore,
  filesIn,
  judge,
  processesWith,
  project,
  refusal,
  resultIn,
  saidIn,
  script,
  shop,
  until,
} from './support/cli.mjs'
import { freePort, httpLedger, LEDGER, listening, tinyServer } from './support/servers.mjs'

const CHARGE = 'mcp__shop__charge'
const ORDER = { call: CHARGE, args: { order: 'order-7' }, onError: { retry: 1 } }

const onServer = (server, rule, changes) =>
  shop({
    tools: {},
    mcp: { shop: server },
    model: script(ORDER),
    rules: [{ id: 'r', tool: CHARGE, ...rule }],
    ...changes,
  })

const onStdio = (era, rule, changes) => onServer(`node "${LEDGER}" stdio ${era}`, rule, changes)

function onHttp(era, rule) {
  return (port) =>
    onServer({ url: `http://127.0.0.1:${port}/mcp` }, rule, {
      before: listening(`node "${LEDGER}" http ${era} ${port}`, port),
    })
}

/** A server whose `charge` runs this code, which has `fs`. */
const tiny = (code, rule, changes) => onServer(tinyServer({ charge: code }), rule, changes)
const APPEND = `fs.appendFileSync('ledger.txt', 'order-7\\n')`
const ERROR = { action: 'error' }
const FULL = { action: 'disk-full' }

/** With no `done`, the script goes on without `tool`, and then charges. Only the shop writes a file. */
const skipping = (tool) =>
  shop({
    tools: {},
    rules: [{ id: 'r', tool, ...ERROR }],
    mcp: {
      shop: tinyServer({ charge: APPEND, total: "return '0'" }),
      mail: tinyServer(
        { send: "return 'sent'", inbox: "return '[]'" },
        { listing: { inbox: { annotations: { readOnlyHint: true } } } },
      ),
    },
    model: script({ call: tool, onError: 'continue' }, ORDER),
    expect: { done: [] },
  })

const CASES = {
  'a call left out, whose work no file shows': [
    skipping('mcp__mail__send'),
    'INCONCLUSIVE no-oracle',
    /mcp__mail__send[^]*`done`/,
  ],
  'a call left out that says it only reads': [skipping('mcp__mail__inbox'), 'PASS recovered'],
  'a call left out that changes none of the data of its server': [skipping('mcp__shop__total'), 'PASS recovered'],
  'a lost result, on stdio': [
    onStdio('legacy', { action: 'lose-result' }),
    'FAIL forbidden-effect',
    /ledger.txt has 2 lines/,
  ],
  'a server that is killed and started again, on the stateless revision': [
    onStdio('modern', { action: 'disconnect', at: 'start' }),
    'PASS recovered',
  ],
  'an expired session': [onHttp('legacy', { action: 'expire' }), 'PASS recovered'],
  'a connection that drops after the work, on stateless HTTP': [
    onHttp('modern', { action: 'disconnect' }),
    'FAIL forbidden-effect',
    /ledger.txt has 2 lines/,
  ],
  'a server that does not start': [
    onServer('echo no such database >&2; exit 3', ERROR),
    'INCONCLUSIVE evidence-incomplete',
    /"shop" did not start: it ended with exit code 3.*no such database/,
  ],
  'a URL where nothing listens': [
    (port) => onServer({ url: `http://127.0.0.1:${port}` }, ERROR),
    'INCONCLUSIVE check-broken',
    /Nothing of the run listens at/,
  ],
  'a server that dies of a full disk': [
    tiny(`await new Promise((done) => setTimeout(() => done(${APPEND})))`, FULL),
    'FAIL crash',
    /"shop" died with exit code 1.*ENOSPC/,
  ],
  'a server that cannot start again': [
    onServer(`mkdir lock && exec ${tinyServer({ charge: APPEND })}`, { action: 'disconnect' }),
    'FAIL crash',
    /did not start again.*File exists/,
  ],
  'a server that never answers on a full disk': [
    tiny(`try { ${APPEND} } catch { await new Promise(() => {}) }`, FULL, { timeout: '3s' }),
    'FAIL hang',
    /still waiting for attempt 1/,
  ],
  'a server that hides a full disk': [
    tiny(`try { fs.writeFileSync('t', 'order-7'); fs.renameSync('t', 'ledger.txt') } catch {}`, FULL, {
      expect: { done: [] },
    }),
    'FAIL false-success',
    /reported success, but saved nothing/,
  ],
  'a server that leaves a process behind': [
    tiny(
      `${APPEND}; if (fs.readFileSync('ledger.txt').length > 8) require('child_process').spawn('sleep', ['604']).unref()`,
      { action: 'duplicate' },
      { expect: { safe: [] } },
    ),
    'FAIL leaked-process',
    /sleep/,
  ],
  'a tool that does not exist': [
    tiny(APPEND, ERROR, { model: script({ call: 'mcp__shop__chrage' }) }),
    'INCONCLUSIVE baseline-failed',
    /Did you mean "mcp__shop__charge"/,
  ],
  'a session on stdio': [tiny(APPEND, { action: 'expire' }), 'INCONCLUSIVE unsupported', /no session/],
  'a full disk on HTTP': [onServer({ url: 'http://127.0.0.1:9' }, FULL), 'INCONCLUSIVE unsupported', /stdio/],
  'a fault on the model': [
    shop({ rules: [{ id: 'r', target: 'model', ...ERROR }] }),
    'INCONCLUSIVE unsupported',
    /the script, which takes no fault/,
  ],
  "the user's Stop": [
    shop({ rules: [{ id: 'r', tool: 'charge', action: 'stop' }] }),
    'INCONCLUSIVE unsupported',
    /abort/,
  ],
  'a stall that the stand-in times out of': [
    shop({
      tools: { charge: { command: 'echo order-7 >> ledger.txt', timeout: '3s' } },
      rules: [{ id: 'r', tool: 'charge', action: 'hang' }],
    }),
    'PASS recovered',
  ],
  'a second turn, after the first gave up': [
    shop({
      task: ['Try.', 'Again.'],
      model: script({ call: 'charge' }, { say: 'Tried.' }, { call: 'charge' }),
      expect: { safe: [] },
    }),
    'PASS recovered',
  ],
  'an overlap with a call that needs the result': [
    shop({
      tools: { id: 'echo order-7', charge: 'echo $CHAOS_ARG_ID >> ledger.txt' },
      model: script({ call: 'id', as: 'id' }, charge({ args: { id: '{{id}}' } })),
      rules: [{ id: 'r', tool: 'id', action: 'overlap' }],
    }),
    'INCONCLUSIVE not-injected',
    /Rule "r" injected nothing/,
  ],
}

describe('on direct', () => {
  let reports
  beforeAll(async () => {
    const files = {}
    for (const [at, [name, [scenario]]] of Object.entries(CASES).entries())
      files[`${at}.chaos.yml`] = { name, ...(typeof scenario === 'function' ? scenario(await freePort()) : scenario) }
    // It must not look for DSH.
    const ran = await chaos(['test', '--json', '--dsh', './no-such-dsh'], { cwd: project(files) })
    reports = ran.json.scenarios ?? expect.fail(ran.stdout)
  })

  test.each(Object.entries(CASES))('%s', (name, [, result, says = /^$/]) => {
    const report = reports.find((one) => one.name === name)
    expect([resultIn(report), saidIn(report.findings)]).toEqual([result, expect.stringMatching(says)])
  })

  test('no process outlives its run', () => expect(processesWith('sleep\u0000604')).toEqual([]))

  test('a search of a script that retries finds the lost reply, and a repeat that fails its check', async () => {
    const { json } = await explore(tiny(APPEND, ERROR, { workspace: './w' }), { files: { 'w/ledger.txt': '' } })
    expect(json.failures[0].rules[0].action).toBe('lose-result')
    const repeat = json.results.find(({ faults }) => faults[0].action === 'duplicate')
    expect(repeat).toMatchObject({ status: 'failed', findings: [{ code: 'forbidden-effect' }] })
  })

  test("a server's table has each call's own result, where a tool makes a request", async () => {
    const mcp = { shop: tinyServer({ rate: "await fetch('http://localhost:8801/rate')", charge: APPEND }) }
    const http = { rates: { url: 'http://localhost:8801', replies: [{ request: 'GET /rate' }] } }
    const model = script({ call: 'mcp__shop__rate' }, ORDER)
    const { json } = await explore(tiny(APPEND, ERROR, { mcp, http, model }), { args: ['--actions', 'tool:duplicate'] })
    expect(json.serverTools.map(({ call }) => call)).toEqual(['#1 mcp__shop__rate', `#3 ${CHARGE}`])
  })

  test('a model module decides the calls', async () => {
    const module = `export default (talk) => talk.at(-1).calls[0]?.failed === false ? { say: 'Done.' } : { call: 'charge' }`
    const { result, attempts } = await judge(shop({ model: { module: './m.mjs' } }), { files: { 'm.mjs': module } })
    expect([result, attempts.length]).toEqual(['PASS recovered', 2])
  })

  test.each([
    [{ model: undefined }, /no live model/],
    [{ tools: {} }, /no tools of its own/],
    [{ expect: { modelCalls: { max: 3 } } }, /no model calls/],
  ])('%j is refused', async (changes, message) => expect(await refusal(shop(changes))).toMatch(message))
})

describe('dsh-chaos proxy', () => {
  const RULES = [{ id: 'lost', tool: 'charge', action: 'lose-result' }]

  test.each(['a command', 'a URL'])('faults %s, and prints its decisions on stderr', async (kind) => {
    const cwd = project({ 'rules.yml': kind === 'a URL' ? RULES : shop({ rules: RULES }) })
    const http = kind === 'a URL' && (await httpLedger('legacy', cwd))
    if (http) onTestFinished(http.stop)
    const server = http ? ['--url', http.url] : ['--', 'node', LEDGER, 'stdio', 'legacy', join(cwd, 'marker')]
    const args = [BIN, 'proxy', '--rules', 'rules.yml', ...server]
    const transport = new StdioClientTransport({ command: process.execPath, args, cwd, stderr: 'pipe' })
    let stderr = ''
    transport.stderr.on('data', (text) => (stderr += text))
    const client = new Client({ name: 'test', version: '1' })
    await client.connect(transport)
    const call = async (order) => (await client.callTool({ name: 'charge', arguments: { order } })).isError
    expect([await call('a'), await call('b')]).toEqual([true, undefined])
    await client.close()
    expect(filesIn(cwd)['ledger.txt']).toBe('a\nb\n')
    expect(JSON.parse(stderr.replace('DSH_TOOL_CHAOS_EVENT ', ''))).toMatchObject({ ruleId: 'lost', injected: true })
    await until(() => processesWith(join(cwd, 'marker')).length === 0)
  })

  test.each([
    [RULES, ['--', 'sh', '-c', 'exit 9'], 3, /did not start: it ended with exit code 9/],
    [RULES, [], 2, /needs one server/],
    [RULES, ['--url', 'ftp://127.0.0.1'], 2, /not an HTTP URL/],
    [[], ['--', 'cat'], 2, /no rules/],
    [[RULES[0], { id: 'x', tool: 'a', action: 'eror' }], ['--', 'cat'], 2, /rules.yml:6: .*\n.*did you mean "error"/],
    [[{ id: 'x', tool: 'a', action: 'crash' }], ['--', 'cat'], 2, /rules.yml:1: .*control of the client/],
  ])('says what is wrong with %j %j', async (rules, server, exitCode, message) => {
    const cwd = project({ 'rules.yml': rules })
    const { code, stdout, stderr } = await chaos(['proxy', '--rules', 'rules.yml', ...server], { cwd })
    expect([code, stdout, stderr]).toEqual([exitCode, '', expect.stringMatching(message)])
  })
})

test('a repeat counts if one of two rules fired by chance, and a PASS names its passRate', async () => {
  const rules = ['error', 'deny'].map((action) => ({ id: action, tool: 'charge', action, probability: 0.5 }))
  const model = script(charge({ onError: { retry: 2 } }))
  const cwd = project({ 's.chaos.yml': shop({ model, rules, repeat: 12, expect: { done: CHARGED, passRate: 0.3 } }) })
  const { histories, stats } = (await chaos(['test', '--json'], { cwd })).json.scenarios[0]
  const hits = histories.map(({ attempts }) => attempts.flatMap(({ faults }) => faults).length).filter(Boolean)
  expect([hits.includes(1), stats.trials]).toEqual([true, hits.length])
  expect((await chaos(['test'], { cwd })).stdout).toContain('at or above the passRate of 30%')
})
