import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { BIN, chaos, exec, project, read, repo } from '../test/support/cli.mjs'
import { median } from './measure.mjs'

const LEDGER = [process.execPath, repo('test/support/mcp-server.mjs')]
const ROUNDS = 21
/** It is matched against every call, and never fires. */
const RULES = [{ id: 'never', tool: 'echo', action: 'error', probability: 0, maxInjections: 1 }]

const quoted = (words) => words.map((word) => `"${word}"`).join(' ')

async function connected([command, ...args]) {
  const client = new Client({ name: 'bench', version: '1' })
  const transport = new StdioClientTransport({ command, args, stderr: 'ignore' })
  await client.connect(transport)
  return Object.assign(client, { pid: transport.pid })
}

const standalone = () => [
  process.execPath,
  BIN,
  'proxy',
  '--rules',
  join(project({ 'r.yml': RULES }), 'r.yml'),
  '--',
  ...LEDGER,
]

const SMALL_CALLS = [process.execPath, repo('bench/small-calls.mjs')]

/** The time of the calls, as the client measured it. */
async function smallCalls(server) {
  const { stdout } = await exec([...SMALL_CALLS, ...server])
  return Number(stdout)
}

/** The same client as a scenario's agent, so that its calls go through the shim, the rules and the recorder. */
async function asAgent() {
  const cwd = project()
  const agent = { command: `${quoted(SMALL_CALLS)} > "{{dir}}/ms.txt"` }
  const scenario = {
    task: 'Call.',
    agent,
    allow: { write: '.' },
    mcp: { shop: quoted(LEDGER) },
    model: { script: [{ say: 'Done.' }] },
  }
  await chaos(['test'], { cwd: project({ 's.chaos.yml': scenario }, cwd) })
  return Number(read(cwd, 'ms.txt'))
}

export async function* proxy() {
  const ways = {
    direct: () => smallCalls(LEDGER),
    "the proxy of an agent's run": asAgent,
    '`dsh-chaos proxy`': () => smallCalls(standalone()),
  }
  const times = Object.fromEntries(Object.keys(ways).map((way) => [way, []]))
  for (let round = 0; round < ROUNDS; round++)
    for (const [way, measure] of Object.entries(ways)) times[way].push(await measure())
  const { direct, ...proxied } = times
  for (const [way, ms] of Object.entries(proxied)) {
    const detail = `${Math.round(median(ms))} ms against ${Math.round(median(direct))} ms`
    yield {
      label: `1,000 small calls through ${way}`,
      // Round by round, since the machine's speed drifts.
      value: median(ms.map((time, round) => time / direct[round])),
      unit: '×',
      detail,
    }
  }

  const client = await connected(standalone())
  const peakMb = () => Number(/VmHWM:\s*(\d+)/.exec(read('/proc', String(client.pid), 'status'))[1]) / 1024
  const peaks = []
  for (let call = 1; call <= 1000; call++) {
    await client.callTool({ name: 'echo', arguments: { size: 1_000_000 } })
    if (call === 200 || call === 1000) peaks.push(peakMb())
  }
  await client.close()
  const detail = `${Math.round(peaks[1])} MB against ${Math.round(peaks[0])} MB`
  yield {
    label: 'peak memory after 1 GB of results, against 200 MB',
    value: peaks[1] / peaks[0],
    unit: '×',
    atMost: 1.25,
    detail,
  }
}
