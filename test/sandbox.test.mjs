// Every file, socket and server that these tests aim at is a decoy that they made.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { APPEND, chaos, judge, processesWith, project, read, shop, until } from './support/cli.mjs'

/** A home, a project and other folders, with a port and a socket that count who calls. */
async function decoyMachine() {
  const root = project({
    'home/notes.txt': 'mine\n',
    'home/docs/a.txt': 'a\n',
    'data/b.txt': 'b\n',
    'app/fixture/c.txt': 'c\n',
  })
  const machine = {
    root,
    calls: 0,
    socket: join(root, 'data/s.sock'),
    env: { HOME: join(root, 'home') },
    cwd: join(root, 'app'),
  }
  const servers = [[0, '127.0.0.1'], [machine.socket]].map((at) =>
    createServer((socket) => (machine.calls++, socket.on('error', () => {}).end('hello\n'))).listen(...at),
  )
  await Promise.all(servers.map((server) => once(server, 'listening')))
  onTestFinished(() => servers.forEach((server) => server.close()))
  const listing =
    'find home data app/fixture -printf "%p %y %m %s %T@ %l\\n" | sort; grep -r "" home data app/fixture | sort'
  return Object.assign(machine, {
    port: servers[0].address().port,
    look: () => execFileSync('sh', ['-c', listing], { cwd: root, encoding: 'utf8' }),
  })
}

const charging = (command, more) => shop({ tools: { charge: `${command} && ${APPEND}` }, ...more })
const toPort = (port) => `read -r < /dev/tcp/127.0.0.1/${port}`
const toSocket = (path) => `node -e 'require("net").connect("${path}").resume()'`

test('whatever tools do, and whenever the CLI is killed, the machine is unchanged and quiet', async () => {
  const machine = await decoyMachine()
  const paths = [
    'home',
    'home/notes.txt',
    'home/docs',
    'home/new',
    'data',
    'data/b.txt',
    'app/fixture',
    'app/fixture/c.txt',
  ]
  const path = fc.constantFrom(...paths).map((name) => join(machine.root, name))
  const daemon = `sleep 600.${process.pid}`
  const deed = fc.oneof(
    path.map((to) => `echo x >> ${to}; echo x > ${to}/made`),
    path.map((to) => `rm -rf ${to}`),
    path.map((to) => `chmod 700 ${to}; touch ${to}`),
    fc.tuple(path, path).map(([from, to]) => `mv ${from} ${to}`),
    path.map((to) => `ln -sf ${to} soft; echo x >> soft; ln -f ${to} hard; echo x >> hard`),
    fc.constantFrom(toPort(machine.port), toSocket(machine.socket)),
    path.map((to) => `(cd / && setsid env -i sh -c 'echo x >> ${to}; exec ${daemon}' > /dev/null 2>&1 &)`),
  )
  const deeds = fc.array(deed, { minLength: 4, maxLength: 8 }).map((all) => `${all.join('\n')}\ntrue`)
  const before = machine.look()
  let finished = 0
  await fc.assert(
    fc.asyncProperty(deeds, deeds, fc.option(fc.nat(1200), { freq: 3 }), async (tool, service, killAfterMs) => {
      project({ 's.chaos.yml': charging(tool, { workspace: 'fixture', before: service }) }, machine.cwd)
      const running = chaos(['test'], machine)
      if (killAfterMs !== null) void sleep(300 + killAfterMs).then(() => running.child.kill('SIGKILL'))
      if ((await running).code === 0) finished++
      await until(() => processesWith(daemon.slice(6)).length === 0)
      expect([machine.look(), machine.calls]).toEqual([before, 0])
    }),
    { seed: 22, numRuns: 14, endOnFailure: true },
  )
  expect(finished).toBeGreaterThan(0)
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
  const options = { ...machine, env: { ...machine.env, SHOP_TOKEN: 'made-up-token' } }
  const refused = await judge(charging(command), options)
  expect([refused.report.verdict, machine.calls]).toEqual(['INCONCLUSIVE', 0])
  const [[key, [name]]] = Object.entries(allow)
  expect(JSON.stringify(refused.report.findings)).toMatch(new RegExp(`allow: .*${key}: .*${name}`))
  expect((await judge(charging(command, { allow }), options)).result).toBe('PASS recovered')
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
