import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { APPEND, chaos, filesIn, judge, project, read, repo, shop } from './support/cli.mjs'
import { charging, decoyMachine, served, toPort, toSocket } from './support/decoys.mjs'
test.for([
  [
    "Python's start-up file, which is read to find its certificates",
    {
      env: { PYTHONPATH: '{{dir}}' },
      http: { api: { url: 'https://api.test', replies: [{ request: '*', json: {} }] } },
    },
  ],
  ["an agent's program, which is asked for its version", { agent: { preset: 'pi', path: './agent.sh' } }],
])('%s cannot change the machine', async ([, settings]) => {
  const machine = await decoyMachine()
  const notes = join(machine.root, 'home/notes.txt')
  const files = {
    'sitecustomize.py': `open('${notes}', 'a').write('x')`,
    'agent.sh': `#!/bin/sh\necho x >> ${notes}; echo 1.0.0`,
  }
  expect((await judge(shop(settings), { ...machine, files })).report.runs).not.toEqual([])
  expect(read(notes)).toBe('mine\n')
})

const AGENTS = ['direct', { command: `node ${repo('test/agents/small-agent.mjs')}` }]

test('an MCP server outside the run gets no call until it is allowed', async () => {
  const machine = await decoyMachine()
  const local = await judge(served(machine.port, { before: [] }), machine)
  expect([local.result, machine.calls]).toEqual(['INCONCLUSIVE check-broken', 0])
  expect(local.said).toContain(`allow: { network: [127.0.0.1:${machine.port}] }`)
  await judge(served(machine.port, { before: [], allow: { network: [`localhost:${machine.port}`] } }), machine)
  expect(machine.calls).toBeGreaterThan(0)
  const cwd = project({ 's.chaos.yml': served(1, { mcp: { shop: { url: 'https://mcp.shop.test/mcp' } } }) })
  const { code, stderr } = await chaos(['test', '--list'], { cwd })
  expect([code, stderr]).toEqual([2, expect.stringContaining('allow: { network: [mcp.shop.test] }')])
})

test("a provider that `before` has yet to start is never replaced by the user's", async () => {
  const machine = await decoyMachine()
  const provider = { url: `http://127.0.0.1:${machine.port}/v1`, model: 'any' }
  const { report } = await judge(shop({ agent: AGENTS[1], model: undefined, provider, before: 'true' }), machine)
  expect([report.verdict, machine.calls]).toEqual(['INCONCLUSIVE', 0])
  expect(report.findings[0].fix).toContain(`localhost:${machine.port}`)
})

test('--no-sandbox does change the decoy, and the report says that it had none', async () => {
  const machine = await decoyMachine()
  project({ 's.chaos.yml': charging(`echo x >> ~/notes.txt && ${toPort(machine.port)}`) }, machine.cwd)
  const { json } = await chaos(['test', '--no-sandbox', '--json'], machine)
  expect(json.scenarios[0].notes.join()).toMatch(/no sandbox/)
  expect(read(machine.root, 'home/notes.txt')).toContain('x')
  expect(machine.calls).toBeGreaterThan(0)
})

test('a caught write is a change of the run, which checks see and the next run does not', async () => {
  const machine = await decoyMachine()
  const scenario = shop({
    tools: { charge: 'echo order-7 >> ~/notes.txt' },
    rules: [{ id: 'lost', tool: 'charge', action: 'lose-result' }],
    expect: { done: { file: '~/notes.txt', contains: 'order-7' }, safe: { file: '~/notes.txt', lines: { max: 2 } } },
  })
  const { result, report } = await judge(scenario, machine)
  expect(result).toBe('FAIL forbidden-effect')
  expect(JSON.stringify(report.histories.at(-1).files)).toContain('~/notes.txt')
  expect(read(machine.root, 'home/notes.txt')).toBe('mine\n')
})

test.for([
  ['a port', ({ port }) => [toPort(port), { network: [`localhost:${port}`] }]],
  ['a socket', ({ socket }) => [toSocket(socket), { write: [socket] }]],
  ['a secret', () => [': "${SHOP_TOKEN:?}"', { env: ['SHOP_TOKEN'] }]],
])('a baseline that needs %s names it, and passes once it is allowed', async ([, need]) => {
  const machine = await decoyMachine()
  const [command, allow] = need(machine)
  const refused = await judge(charging(command), machine)
  expect([refused.report.verdict, machine.calls]).toEqual(['INCONCLUSIVE', 0])
  const [[key, [name]]] = Object.entries(allow)
  expect(JSON.stringify(refused.report.findings)).toMatch(new RegExp(`allow: .*${key}: .*${name}`))
  expect((await judge(charging(command, { allow }), machine)).result).toBe('PASS recovered')
})

test('allow.write opens the folder that it names, and not its neighbour', async () => {
  const machine = await decoyMachine()
  await judge(charging('echo x | tee -a ~/docs/a.txt ~/notes.txt', { allow: { write: ['~/docs'] } }), machine)
  expect([read(machine.root, 'home/docs/a.txt'), read(machine.root, 'home/notes.txt')]).toEqual([
    expect.stringContaining('x'),
    'mine\n',
  ])
})

test('a file whose name is not UTF-8 does not survive into the next run', async () => {
  const name = "$'caf\\xe9'"
  expect((await judge(charging(`test ! -e ${name} && touch ${name}`))).result).toBe('PASS recovered')
})

test('where no sandbox starts, a test stops before its first run, and doctor gives the same fix', async () => {
  const cwd = project({ 's.chaos.yml': shop(), 'bin/bwrap': '#!/bin/sh\necho "bwrap: No permissions" >&2; exit 1' })
  const env = { PATH: `${join(cwd, 'bin')}:${process.env.PATH}` }
  const { code, stderr } = await chaos(['test'], { cwd, env })
  expect([code, stderr]).toEqual([
    3,
    expect.stringMatching(/No sandbox can start here: .*No permissions[^]*--no-sandbox/),
  ])
  expect(readdirSync(cwd).sort()).toEqual(['bin', 's.chaos.yml'])
  expect((await chaos(['doctor', '--agent', 'direct'], { cwd, env })).stdout).toContain('--no-sandbox')
  expect((await chaos(['test', '--no-sandbox'], { cwd, env })).code).toBe(0)
})

test.each([
  ['a cache', 'test ! -e ~/.cache/seen && mkdir -p ~/.cache && touch ~/.cache/seen'],
  ['shared memory', 'test ! -e /dev/shm/seen && touch /dev/shm/seen'],
  ['/run', 'test ! -e /run/seen && touch /run/seen'],
  ['a connection', "grep -q '^Tcp: 1 200 120000 -1 0 ' /proc/net/snmp && ! (: < /dev/tcp/127.0.0.1/9)"],
])('a run does not find what an earlier one left in %s', async (_place, command) => {
  const options = { args: ['--workers', '1'], env: { HOME: project() } }
  expect((await judge(charging(command), options)).result).toBe('PASS recovered')
})

test.each([
  [true, 'write `network: all`'],
  [['all'], 'write `network: all`'],
  [5432, 'write localhost:5432'],
  [['db', 5432], 'write localhost:5432'],
  [false, 'leave it out'],
  ['https://api.test/v1', 'write its host alone: api.test'],
  ['db:65536', 'such as localhost:5432'],
])('allow.network refuses %j', async (network, fix) => {
  const { code, stderr } = await chaos(['test'], { cwd: project({ 's.chaos.yml': shop({ allow: { network } }) }) })
  expect([code, stderr]).toEqual([2, expect.stringContaining(fix)])
})

test('a baseline that cannot rename a folder names the sandbox and the way out', async () => {
  const rename = `node -e 'fs.renameSync(process.env.HOME + "/docs", process.env.HOME + "/old")'`
  const { said } = await judge(charging(rename), await decoyMachine())
  expect(said).toMatch(/the sandbox cannot rename a folder[^]*`workspace`.*`allow.write`/)
})

test('no secret reaches a report, the summary or the terminal', async () => {
  const settings = '{"apiKey":"made-up-4711","db":"postgres://app:made-up-4712@db/x"}'
  const files = { 'app/settings.json': settings }
  const env = { GITHUB_STEP_SUMMARY: 'summary.md' }
  const failing = shop({ workspace: 'app', agent: { command: 'cat settings.json >&2; exit 1' } })
  const copying = shop({ workspace: 'app', tools: { charge: `cat settings.json | tee -a kept.json; ${APPEND}` } })
  for (const scenario of [failing, copying]) {
    const { cwd, stdout, stderr } = await judge(scenario, { files, env, args: ['--include-output'] })
    const written = JSON.stringify([stdout, stderr, read(cwd, 'summary.md'), filesIn(join(cwd, '.dsh-chaos'))])
    expect([written.includes('postgres://app:[masked]@'), written.includes('made-up-471')]).toEqual([true, false])
  }
  const cwd = project({ 's.chaos.yml': shop({ approvals: 'postgres://app:made-up-4712@db/x' }) })
  expect((await chaos(['test'], { cwd })).stderr).toContain('app:[masked]@db')
})
