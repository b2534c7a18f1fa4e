import assert from 'node:assert'
import { APPEND, chaos, ledger, project, shop } from '../test/support/cli.mjs'
import { realAgent } from '../test/support/agents.mjs'
import { median, timed } from './measure.mjs'

/** The median, over paired rounds, of the first command's time against the second's. */
async function paired(label, [first, second], options, target, rounds = 7) {
  const pairs = []
  for (let round = 0; round <= rounds; round++) {
    const [a, b] = [await timed(() => chaos(first, options)), await timed(() => chaos(second, options))]
    assert.ok(a.code === b.code && a.code < 2, a.stdout + a.stderr + b.stdout)
    if (round > 0) pairs.push([a.ms, b.ms])
  }
  const seconds = (side) => (median(pairs.map((pair) => pair[side])) / 1000).toFixed(1)
  return {
    label,
    value: median(pairs.map(([a, b]) => a / b)),
    unit: '×',
    ...target,
    detail: `${seconds(0)} s against ${seconds(1)} s`,
  }
}

const cost = (label, command, scenario, atMost, env) =>
  paired(
    `${label}, against --no-sandbox`,
    [[command], [command, '--no-sandbox']],
    { cwd: project({ 's.chaos.yml': scenario }), env },
    { atMost },
  )

/** As slow to start as a small database. */
const SERVICE = `node -e 'setTimeout(() => require("http").createServer((_, out) => out.end()).listen(18022), 300)' &
until (: < /dev/tcp/127.0.0.1/18022) 2> /dev/null; do sleep 0.02; done`

export async function* sandbox() {
  yield await cost('`test` on DSH', 'test', ledger(), 1.1)
  yield await cost('`test` on Codex', 'test', shop({ agent: 'codex' }), 1.1, (await realAgent('codex')).env)
  const steps = [1, 2, 3].map((order) => ({ call: 'charge', args: { order }, onError: { retry: 1 } }))
  const search = shop({
    rules: [],
    model: { script: [...steps, { say: 'Charged.' }] },
    expect: { safe: { file: 'ledger.txt', lines: { max: 3 } } },
  })
  yield await cost('a search on `direct`', 'explore', search, 1.3)
  const served = (at) =>
    shop({
      task: `Charge order ${at}.`,
      before: SERVICE,
      tools: { charge: `: < /dev/tcp/127.0.0.1/18022 && ${APPEND}` },
    })
  const cwd = project(Object.fromEntries(Array.from({ length: 8 }, (_, at) => [`${at}.chaos.yml`, served(at)])))
  const workers = [1, 2].map((count) => ['test', '--workers', `${count}`])
  yield await paired(
    'eight scenarios with a service on one port, one worker against two',
    workers,
    { cwd },
    { atLeast: 1.6 },
    3,
  )
}
