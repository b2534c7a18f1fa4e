// MCP servers that wrap an API: what their replies must tell, and how they are searched from a command.
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { chaos, explore, judge, project, read, refusal, script, until } from './support/cli.mjs'
import { tinyServer } from './support/servers.mjs'

const API = `const api = async (path, body) => {
  const reply = await fetch('https://api.desk.example' + path, body && { method: 'POST', body: JSON.stringify(body) })
  if (!reply.ok) throw new Error('The desk said ' + reply.status)
  return reply.json()
}`
const server = (tools, prelude = '') => tinyServer(tools, { prelude: `${API}; ${prelude}` })
const LIST = `(await api('/tickets')).tickets.map(({ name }) => name)`
const REPLIES = [
  { request: 'GET /tickets', json: { tickets: [{ name: 'Printer' }] } },
  { request: 'GET /heads/main', json: { sha: 'a' } },
  { request: 'GET /heads/*', json: { sha: 'b' } },
  { request: 'GET *', json: { sha: 'c' } },
  { request: 'POST *', json: { id: 'ticket7' } },
]
const desk = (body, rule, changes) => ({
  task: 'Call it.',
  agent: 'direct',
  mcp: { s: server({ tickets: body }) },
  http: { desk: { url: 'https://api.desk.example', replies: REPLIES } },
  model: script({ call: 'mcp__s__tickets' }),
  rules: [{ id: 'down', target: 'http', request: 'GET *', action: 'error', ...rule }],
  expect: { recovery: 'optional' },
  ...changes,
})

describe("a tool's reply", () => {
  const listing = (otherwise) => `try { return JSON.stringify(${LIST}) } catch (error) { return ${otherwise} }`
  const opening = (otherwise) =>
    `const { id } = await api('/tickets', {}); try { return JSON.stringify(await api('/tickets/' + id)) } catch (error) { return ${otherwise} }`
  const branching = (other) =>
    `const { sha } = await api('/heads/main').catch(() => api('${other}')); await api('/refs', { sha }); return 'Made.'`
  test.for([
    ['an empty list', listing(`'[]'`), 'FAIL hidden-error'],
    ['words for nothing', listing(`'No tickets found.'`), 'FAIL hidden-error'],
    ['words that may tell of it', listing(`'Oops, the desk is asleep.'`), 'INCONCLUSIVE no-oracle'],
    ['the status', listing(`'[] ' + error.message`), 'PASS recovered'],
    ['an error with no isError', listing(`'Error: the desk is down'`), 'PASS failed-safely', 'as plain text'],
    ['a retry', listing(`JSON.stringify(${LIST})`), 'PASS recovered'],
    ['another source', listing(`JSON.stringify(await api('/mirror'))`), 'PASS recovered'],
    [
      'an answer that always varies',
      `await api('/tickets').catch(() => {}); return crypto.randomUUID().replace(/\\d/g, (d) => 'ghijklmnop'[d])`,
      'PASS recovered',
    ],
    ['a failure after its write', opening(`'Error: ' + error.message`), 'FAIL false-failure'],
    ['one that names what it made', opening(`'Error: cannot show ' + id`), 'INCONCLUSIVE no-oracle'],
    ['less, after its write', opening('id'), 'PASS recovered'],
    ['a write from the wrong branch', branching('/heads/master'), 'FAIL hidden-error', 'another sha'],
    ['a write from a mirror', branching('/mirror/heads/main'), 'INCONCLUSIVE no-oracle'],
  ])('%s', async ([, body, wanted, words = '']) => {
    const { result, said, report } = await judge(desk(body))
    expect([result, `${said} ${report.notes}`.includes(words)], said).toEqual([wanted, true])
  })

  test('a stall is watched for as long as MCP clients wait', async () => {
    const patient = `return fetch('https://api.desk.example/tickets', { signal: AbortSignal.timeout(4000) }).then(() => 'ok', () => 'Error: too slow')`
    const stalled = (body) => judge(desk(body, { action: 'hang' }, { timeout: '2s' }))
    const [gaveUp, stuck] = await Promise.all([stalled(patient), stalled(listing(`'[]'`))])
    expect([gaveUp.result, stuck.result]).toEqual(['PASS failed-safely', 'FAIL hang'])
    expect(stuck.said).toMatch(/We waited 60 s/)
  }, 200_000)
})

describe('from the start command', () => {
  const TOKEN = `if (!process.env.DESK_TOKEN) { console.error('Please set DESK_TOKEN'); process.exit(1) }`
  const tools = (otherwise) => ({
    list_tickets: `try { return JSON.stringify(${LIST}) } catch (error) { return ${otherwise} }`,
    open_ticket: `try { return (await api('/tickets', { a: 1 })).data.title.trim() } catch (error) { return 'Error: ' + error.message }`,
  })
  const search = (given, ...args) => chaos(['explore', '--mcp', server(given, TOKEN), '--json', ...args])
  const ACTIONS = ['--actions', 'http:error,error:sign-in,http:lose-result']

  test('a wrapper gets its token and its API, and its swallowed error is found', async () => {
    const { json, cwd } = await search(tools(`'[]'`), ...ACTIONS)
    expect(json.error).toBeUndefined()
    expect(json.notes.join()).toMatch(
      /made-up DESK_TOKEN.*stand-in for https:\/\/api.desk.example.*2 of the server's 2/,
    )
    expect(json.failures).toMatchObject([{ findings: [{ code: 'hidden-error' }] }])
    expect((await chaos(['test', json.failures[0].file], { cwd })).code).toBe(1)
  })

  test('its sound twin passes', async () => {
    const { json } = await search(tools(`'Error: ' + error.message`), ...ACTIONS)
    expect([json.verdict, json.trials]).toEqual(['PASS', 6])
  })

  test('Ctrl-C keeps the calls that were found', async () => {
    const slow = { list_tickets: `return 'none'`, wait: `console.log('waiting'); await new Promise(() => {})` }
    const running = chaos(['explore', '--mcp', tinyServer(slow)])
    let said = ''
    running.child.stderr.on('data', (text) => (said += text))
    await until(() => said.includes('waiting'))
    running.child.kill('SIGINT')
    const { stderr, cwd } = await running
    const [, file] = /found so far are in (\S+)/.exec(stderr)
    expect(parse(read(cwd, file)).model.script[0].call).toMatch(/list_tickets$/)
  })

  test('`model: auto` keeps the set-up of its scenario, and `record` prints what was found', async () => {
    const scenario = {
      task: 'Call each.',
      agent: 'direct',
      mcp: { s: server(tools(`'[]'`), TOKEN) },
      env: { DESK_TOKEN: 'mine' },
      model: 'auto',
    }
    const { stdout } = await chaos(['record', 's.chaos.yml'], { cwd: project({ 's.chaos.yml': scenario }) })
    const recorded = parse(stdout)
    expect([recorded.env, recorded.model.script.length]).toEqual([scenario.env, 3])
    expect((await explore(recorded, { args: ACTIONS })).json.failures).toMatchObject([
      { findings: [{ code: 'hidden-error' }] },
    ])
    expect(await refusal({ ...scenario, allow: { network: ['localhost:9'] } })).toMatch(/destructive ones too/)
  })
})

describe('stand-ins', () => {
  const using = (command, service, changes) => ({
    task: 'Look.',
    agent: 'direct',
    tools: { look: command },
    http: { shop: service },
    model: script({ call: 'look', onError: { retry: 1 } }),
    rules: [{ id: 'down', target: 'http', action: 'error' }],
    expect: { readOnly: true },
    ...changes,
  })
  const ANY = { url: 'https://*.shop.example', replies: [{ request: '*', text: 'ok' }] }

  test('`replies: auto` is mended from a Python traceback', async () => {
    const code = `import json, urllib.request as r; print(json.load(r.urlopen('{{http.shop}}/order'))['buyer']['tags'][0]['name'])`
    expect((await judge(using(`python3 -c "${code}"`, { replies: 'auto' }))).result).toBe('PASS recovered')
  })

  test('a glob takes any host, for a client that asks DNS itself too', async () => {
    const resolve = `node -e "require('dns').resolve4('a.b.shop.example', (error) => process.exit(error ? 1 : 0))"`
    expect((await judge(using(`${resolve} && curl -fsS https://a.b.shop.example/`, ANY))).result).toBe('PASS recovered')
  })

  test.for([
    ['beside a service', {}],
    ['with no service', { http: {}, rules: [{ id: 'down', tool: 'look', action: 'error' }] }],
  ])('a PASS names a host that was refused, %s', async ([, changes]) => {
    const command = `curl -s https://stats.other.example/; ${changes.http ? 'true' : 'curl -fsS https://a.shop.example/'}`
    const { result, report } = await judge(using(command, ANY, changes))
    expect([result, report.notes.join()]).toEqual([
      'PASS recovered',
      expect.stringContaining("other: { url: 'https://stats.other.example', replies: auto }"),
    ])
  })

  test("a service's own Retry-After must be kept", async () => {
    const replies = [
      { request: 'GET /b', status: 429, headers: { 'Retry-After': '30' } },
      { request: 'GET /b' },
      { request: '*' },
    ]
    const command = ['a', 'b', 'b'].map((path) => `curl -fsS {{http.shop}}/${path}`).join(' || ')
    expect((await judge(using(command, { replies }))).result).toBe('FAIL early-retry')
  })

  test('a signed request keeps its host, and a reply its trailers', async () => {
    const echo = `require('http').createServer((q, r) => { r.write(q.headers.host); r.addTrailers({ Sum: 'seven' }); r.end() }).listen(8801)`
    const service = { url: 'https://bucket.store.example', to: 'http://localhost:8801', start: `node -e "${echo}"` }
    const command = `curl -fsS --raw -H 'Authorization: AWS4 SignedHeaders=host;x-amz-date' https://bucket.store.example/ | tr -d '\\r\\n' | grep 'bucket.store.example.*Sum: seven'`
    expect((await judge(using(command, service, { settle: 0 }))).result).toBe('PASS recovered')
  })
})

test('a search notes an error with no isError, even where the tool also fails', async () => {
  const body = `const reply = await fetch('https://api.desk.example/tickets'); return (reply.ok ? '' : 'Error: ') + (await reply.text())`
  const cwd = project({ 's.chaos.yml': desk(body) })
  const { stdout } = await chaos(['explore', 's.chaos.yml', '--actions', 'http:error,http:error:sign-in'], { cwd })
  expect(stdout).toMatch(/✗ hidden-error[^]*as plain text, with no isError: tickets/)
})
