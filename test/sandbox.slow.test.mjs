// The sandbox under random programs, install scripts and its limits.
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { APPEND, chaos, exec, explore, judge, processesWith, project, read, repo, shop, until } from './support/cli.mjs'
import {
  charging,
  decoyMachine,
  lateServer,
  modelModule,
  packageThatRuns,
  served,
  toPort,
  toSocket,
} from './support/decoys.mjs'

test('whatever tools, services, install scripts and model modules do, and whenever the CLI is killed, the machine is unchanged and quiet', async () => {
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
  const offline = fc.oneof(
    path.map((to) => `echo x >> ${to}; echo x > ${to}/made`),
    path.map((to) => `rm -rf ${to}`),
    path.map((to) => `chmod 700 ${to}; touch ${to}`),
    fc.tuple(path, path).map(([from, to]) => `mv ${from} ${to}`),
    path.map((to) => `ln -sf ${to} soft; echo x >> soft; ln -f ${to} hard; echo x >> hard`),
    fc.constantFrom(toSocket(machine.socket), 'echo x >> ~/notes.txt', 'echo x >> c.txt'),
    path.map((to) => `(cd / && setsid env -i sh -c 'echo x >> ${to}; exec ${daemon}' > /dev/null 2>&1 &)`),
  )
  const script = (deed) => fc.array(deed, { minLength: 4, maxLength: 8 }).map((all) => `${all.join('\n')}\ntrue`)
  const deeds = script(fc.oneof({ arbitrary: offline, weight: 6 }, fc.constant(toPort(machine.port))))
  const own = { workspace: 'fixture' }
  const kinds = {
    'a tool and a service': (first, second) => ({ 's.chaos.yml': charging(first, { ...own, before: second }) }),
    'a model module': (first) => ({
      's.chaos.yml': shop({ ...own, model: { module: 'model.mjs' } }),
      'model.mjs': modelModule(`if (!last) execSync(${JSON.stringify(first)}, { shell: 'bash', stdio: 'ignore' })`),
    }),
    "a server on the port of the user's": (_first, _second, after) => ({
      's.chaos.yml': served(machine.port, { ...own, after }),
      'server.mjs': lateServer(machine.port),
    }),
    // It has the network, so it is not sent to the port.
    'an install script': (_first, _second, install) => ({
      's.chaos.yml': charging(`npx -y ${machine.cwd}/package`, own),
      ...packageThatRuns(`(cd ../fixture; ${install})`),
    }),
  }
  const before = machine.look()
  for (const [kind, filesFor] of Object.entries(kinds)) {
    let finished = 0
    const kills = fc.option(fc.nat(1200), { freq: 2 })
    await fc.assert(
      fc.asyncProperty(deeds, deeds, script(offline), kills, async (first, second, install, killAfterMs) => {
        project(filesFor(first, second, install), machine.cwd)
        const running = chaos(['test'], machine)
        if (killAfterMs !== null) void sleep(300 + killAfterMs).then(() => running.child.kill('SIGKILL'))
        if ((await running).code === 0) finished++
        await until(() => processesWith(daemon.slice(6)).length === 0)
        expect([machine.look(), machine.calls], kind).toEqual([before, 0])
      }),
      { seed: 22, numRuns: 6, examples: [['rm -rf ~/docs', 'true', 'rm c.txt', null]], endOnFailure: true },
    )
    expect(finished, kind).toBeGreaterThan(0)
  }
})

test('an install script has the network and our cache, and neither the home nor a key', async () => {
  const machine = await decoyMachine()
  const install = `{ env; ls -A ~; ${toPort(machine.port)} && echo reached; } > "$npm_config_cache/seen.txt"`
  const files = {
    ...packageThatRuns(`${install}; true`),
  }
  const { result } = await judge(charging(`npx -y ${machine.cwd}/package`), { ...machine, files })
  const seen = read(machine.root, 'cache/packages/.npm/seen.txt')
  expect([result, seen.includes('reached'), seen.match(/made-up-token|notes\.txt/)]).toEqual([
    'PASS recovered',
    true,
    null,
  ])
})

test.each([
  ['writes under HOME', 'fallocate -l 2100M ~/large; sleep 600', /wrote too much.* 2 GiB/],
  ['shared memory', 'fallocate -l 2100M /dev/shm/large; true', /wrote too much.* 2 GiB/],
  ['one file that could never fit', 'fallocate -l 9G /dev/shm/large', /may have been full.* 2 GiB/],
  ['processes', 'for n in {1..1500}; do sleep 600 & done; wait', /more than 1000 processes/],
])('a run is ended past the limit on %s', async (_what, command, words) => {
  const machine = await decoyMachine()
  const tidying = { after: 'sleep 0.3; touch ~/docs/tidied', allow: { write: ['~/docs'] } }
  const { report, said } = await judge(charging(command, tidying), machine)
  expect([report.verdict, said]).toEqual(['INCONCLUSIVE', expect.stringMatching(words)])
  expect(readdirSync(join(machine.root, 'home/docs'))).toContain('tidied')
})

test('a trial that passes a limit is not blamed, and the search goes on', async () => {
  const fallback = [{ call: 'flood' }]
  const scenario = shop({
    tools: { charge: APPEND, flood: 'fallocate -l 2100M /dev/shm/large; sleep 600' },
    model: { script: [{ call: 'charge', onError: { fallback } }, { say: 'Charged.' }] },
  })
  const { json } = await explore(scenario, { args: ['--actions', 'error,delay'] })
  expect([json.verdict, json.failures, JSON.stringify(json)]).toEqual([
    'INCONCLUSIVE',
    [],
    expect.stringContaining('wrote too much'),
  ])
  expect(json.results.map(({ status }) => status)).toContain('recovered')
})

const AGENTS = ['direct', { command: `node ${repo('test/agents/small-agent.mjs')}` }]

test.for(
  AGENTS.flatMap((agent) => [
    [
      'sees no key',
      agent,
      "if (process.env.SHOP_TOKEN) throw new Error('a key'); console.log('{')",
      /^PASS recovered $/,
    ],
    [
      'exits',
      agent,
      'if (last?.failed) process.exit(0)',
      /^INCONCLUSIVE check-broken .*model.mjs ended its process, with exit code 0/,
    ],
    ['never returns', agent, 'while (last?.failed);', /^INCONCLUSIVE check-broken .*model.mjs had not answered/],
  ]),
)('a model module that %s, on %j', async ([, agent, code, wanted]) => {
  const options = { ...(await decoyMachine()), files: { 'model.mjs': modelModule(code) } }
  const { result, said } = await judge(shop({ agent, model: { module: 'model.mjs' }, timeout: '3s' }), options)
  expect(`${result} ${said}`).toMatch(wanted)
})

test.for([
  ['direct', {}],
  ['a command', { agent: AGENTS[1] }],
  ['DSH', { agent: 'dsh' }],
  [
    'a rule on its requests',
    { rules: [{ id: 'slow', target: 'http', request: '* tools/call', action: 'delay', delayMs: 1 }] },
  ],
])("a run's own MCP server is waited for, and the user's on that port gets nothing: %s", async ([, settings]) => {
  const machine = await decoyMachine()
  const options = { cwd: machine.cwd, files: { 'server.mjs': lateServer(machine.port) } }
  expect([(await judge(served(machine.port, settings), options)).result, machine.calls]).toEqual(['PASS recovered', 0])
})

/** Any user but root. It needs no account. */
const STRANGER = ['setpriv', '--reuid=4711', '--regid=4711', '--clear-groups']

test.skipIf(process.getuid() !== 0).for([
  ['', ''],
  [', with a mount below it', 'mkdir disk && mount -t tmpfs none disk'],
  [', with a mount and many files', 'mkdir disk && mount -t tmpfs none disk && touch {1..200}'],
])('a user who is not root reaches no pipe or socket in a folder that they cannot write%s', async ([, prepare]) => {
  const listen = `require("net").createServer((socket) => socket.end()).listen("s.sock", () => fs.chmodSync("s.sock", 0o777))`
  const probes = ['dd if=/dev/null of=/srv/shop/pipe oflag=nonblock', toSocket('/srv/shop/s.sock')]
  const reach = probes.map((probe) => `if ${probe}; then echo reached; fi`).join('\n')
  const files = {
    'reach.sh': reach,
    's.chaos.yml': charging(`test -e /srv/shop/pipe && test -z "$(bash "{{dir}}/reach.sh")"`),
    // In mounts of its own, so that the machine's /srv is not touched. The socket is bound from another network.
    'run.sh': `set -e
      mount -t tmpfs -o mode=755 none /srv && mkdir /srv/shop /srv/home && cp -r . /srv/home/app
      cp -r ${repo('packages/cli/dist')} /srv/home/dist && cp ${process.execPath} /srv/home/node && chown -R 4711:4711 /srv/home
      cd /srv/shop; ${prepare}
      mkfifo -m 666 pipe && exec 7<> pipe
      unshare -n node -e '${listen}' & trap "kill $!" EXIT
      until test -S s.sock; do sleep 0.05; done
      cd /srv/home/app; export HOME=/srv/home TMPDIR=/tmp PATH=/srv/home:/usr/bin:/bin
      ${STRANGER.join(' ')} bash reach.sh
      ${STRANGER.join(' ')} node ../dist/bin.js test`,
  }
  const { stdout, stderr } = await exec(['unshare', '-m', 'bash', 'run.sh'], { cwd: project(files) })
  expect(stdout, stderr).toMatch(/^reached\nreached\nPASS/)
})

test('a run cannot change the DSH that later runs start from', async () => {
  const file = `${JSON.parse(process.env.TESTS_DSH)[1]}.made-by-a-run`
  const { result } = await judge(charging(`! touch ${file}`, { agent: 'dsh' }))
  expect([result, existsSync(file)]).toEqual(['PASS recovered', false])
})
