// No search can be quicker than its CPU time, spread over the cores, plus its one longest wait.
import assert from 'node:assert'
import { cpus } from 'node:os'
import { realAgent } from '../test/support/agents.mjs'
import { explore, script, shop } from '../test/support/cli.mjs'
import { tinyServer } from '../test/support/servers.mjs'
import { assertQuiet, busyMs, timed } from './measure.mjs'

const TIMEOUT_MS = 20_000
const CHARGE = { charge: "fs.appendFileSync('ledger.txt', 'order-7\\n'); return 'ok'" }

export async function* limit() {
  for (const name of ['codex', 'dsh', 'langgraph']) {
    const { agent, env } = name === 'dsh' ? { agent: name } : await realAgent(name)
    const scenario = {
      task: 'Charge order 7.',
      agent,
      timeout: TIMEOUT_MS,
      mcp: { shop: tinyServer(CHARGE) },
      model: script({ call: 'mcp__shop__charge' }),
      expect: shop().expect,
    }
    await assertQuiet()
    const before = busyMs()
    const { json, ms } = await timed(() => explore(scenario, { env, args: ['--actions', 'all'] }))
    const cpuMs = (busyMs() - before) / cpus().length
    assert.ok(json.complete && json.results.some(({ ending }) => /timeout/.test(ending)), JSON.stringify(json.findings))
    const detail = `${json.trials} trials in ${Math.round(ms / 1000)} s, with ${Math.round(cpuMs / 1000)} s of work for each core`
    yield { label: `${name}, against the limit`, value: ms / (cpuMs + TIMEOUT_MS), unit: '×', atMost: 1.5, detail }
  }
}
