import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { BIN, chaos, exec, project, read, repo } from '../test/support/cli.mjs'
import { installServers } from '../test/support/servers.mjs'
import { median, timed } from './measure.mjs'

const LEDGER = [process.execPath, repo('test/support/mcp-server.mjs')]
const ROUNDS = 21
/** It is matched against every call, and never fires. */
const RULES = [{ id: 'never', tool: 'echo', action: 'error', probability: 0, maxInjections: 1 }]

const quoted = (words) => words.map((word) => `"${word}"`).join(' ')

async function connected([command, ...args], options) {
  const client = new Client({ name: 'bench', version: '1' })
  const transport = new StdioClientTransport({ command, args, stderr: 'ignore', ...options })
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

export async function* server() {
  const command = [process.execPath, (await installServers('node')).memory]
  const calls = [
    { name: 'create_entities', arguments: { entities: [{ name: 'a', entityType: 'b', observations: [] }] } },
    { name: 'create_relations', arguments: { relations: [{ from: 'a', to: 'a', relationType: 'knows' }] } },
    { name: 'read_graph', arguments: {} },
  ]
  const scenario = {
    task: 'Remember a.',
    agent: 'direct',
    mcp: {
      memory: { command: quoted(command), env: { MEMORY_FILE_PATH: '{{cwd}}/m.jsonl' } },
    },
    model: { script: calls.map((call) => ({ call: `mcp__memory__${call.name}`, args: call.arguments })) },
    rules: [{ id: 'again', tool: 'mcp__memory__create_entities', action: 'duplicate' }],
  }
  async function bare() {
    const client = await connected(command, { env: { MEMORY_FILE_PATH: join(project(), 'm.jsonl') } })
    await client.listTools()
    for (const call of [calls[0], ...calls]) await client.callTool(call)
    await client.close()
  }
  const ours = (repeat) =>
    timed(() =>
      chaos(['test', '--repeat', String(repeat), '--workers', '1'], { cwd: project({ 's.chaos.yml': scenario }) }),
    )
  const [trials, ratios] = [20, []]
  for (let round = 0; round < 3; round++) {
    const [few, many] = [await ours(1), await ours(1 + trials)]
    if (many.code !== 0) throw new Error(many.stdout + many.stderr)
    const { ms } = await timed(async () => {
      for (let trial = 0; trial < trials; trial++) await bare()
    })
    ratios.push((many.ms - few.ms) / ms)
  }
  yield { label: 'a trial on server-memory, against the bare SDK', value: median(ratios), unit: '×', atMost: 1.3 }
}
