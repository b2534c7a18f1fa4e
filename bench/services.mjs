import assert from 'node:assert'
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { NO_SANDBOX } from '../packages/sandbox/dist/internal.js'
import { findProgram, startDatabase } from '../packages/services/dist/internal.js'
import { chaos, exec, project, read } from '../test/support/cli.mjs'
import { psql, using } from '../test/support/services.mjs'
import { flatMemory, median, timed } from './measure.mjs'

const POSTGRES = { name: 'db', kind: 'postgres', url: 'postgresql://app@localhost:15432/shop' }
const REDIS = { name: 'cache', kind: 'redis', url: 'redis://localhost:16379' }
const place = { sandbox: NO_SANDBOX, env: {}, timeoutMs: 60_000, signal: new AbortController().signal }

async function start(service, template) {
  const folder = project()
  return { folder, server: await startDatabase({ service, folder, template, place }) }
}

async function medianOf(rounds, measure) {
  const values = []
  while (values.length < rounds) values.push(await measure())
  return median(values)
}

export async function* freshDatabase() {
  const first = await start(POSTGRES)
  await first.server.close(true)
  const bin = join(findProgram(POSTGRES), '..')
  const user = process.getuid() === 0 ? 'unshare --map-user=65534' : ''
  const usual = `${user} ${bin}/initdb data && ${user} ${bin}/pg_ctl -D data -o "-h '' -k $PWD" -l log start`
  const theirs = await medianOf(5, async () => {
    const cwd = project()
    const { code, ms } = await timed(() => exec(['bash', '-c', usual], { cwd }))
    assert.equal(code, 0)
    await exec(['bash', '-c', `${user} ${bin}/pg_ctl -D data stop`], { cwd })
    return ms
  })
  const ours = await medianOf(5, async () => {
    const { server, ms } = await timed(() => start(POSTGRES, join(first.folder, 'data')))
    await server.close()
    return ms
  })
  const detail = `${Math.round(ours)} ms against ${Math.round(theirs)} ms`
  yield { label: "a run's database, against initdb and a start", value: ours / theirs, unit: '×', atMost: 0.2, detail }
}

const pgbench = (flags) => ({
  service: POSTGRES,
  init: 'pgbench -qi "$URL"',
  load: `PGSSLMODE=disable pgbench -n -T 4 -c 8 ${flags} "$URL" | sed -n 's/^tps = \\([0-9.]*\\).*/\\1/p'`,
})
const redisBenchmark = (flags) => ({
  service: REDIS,
  init: 'true',
  load: `redis-benchmark -u "$URL" --csv -t set ${flags} | tail -n 1 | cut -d '"' -f 4`,
})
const LOADS = {
  pgbench: pgbench(''),
  'pgbench, prepared reads': pgbench('-S -M prepared'),
  'redis-benchmark': redisBenchmark('-n 150000'),
  'redis-benchmark, in pipelines of 16': redisBenchmark('-n 1000000 -P 16'),
}

/** The same server, behind two pipes. */
async function behindRelay({ service, init, load }) {
  const { server, folder } = await start(service)
  const path = join(folder, service === POSTGRES ? '.s.PGSQL.1' : 'socket')
  const relay = createServer({ noDelay: true }, (client) => {
    const far = connect(path).on('error', () => {})
    client
      .on('error', () => {})
      .pipe(far)
      .pipe(client)
  })
  await once(relay.listen(new URL(service.url).port, '127.0.0.1'), 'listening')
  const { stdout } = await exec(['bash', '-c', `${init} && ${load}`], { env: { URL: service.url } })
  relay.close()
  await server.close()
  return Number(stdout)
}

/** With no rule, only the baseline is run. */
async function behindProxy({ service: { name, url }, init, load }) {
  const scenario = using({ [name]: { url, init } }, `${load} > "{{dir}}/rate"`, { env: { URL: url } })
  const cwd = project({ 's.chaos.yml': scenario })
  assert.match((await chaos(['test', '--no-sandbox'], { cwd })).stdout, /The baseline passed/)
  return Number(read(cwd, 'rate'))
}

export async function* tcp() {
  for (const [label, load] of Object.entries(LOADS)) {
    const rounds = []
    while (rounds.length < 3) rounds.push([await behindProxy(load), await behindRelay(load)])
    const [ours, theirs] = [0, 1].map((side) => median(rounds.map((round) => round[side])))
    const detail = `${Math.round(ours)} a second, against ${Math.round(theirs)}`
    yield { label: `${label}, against a plain relay`, value: ours / theirs, unit: '×', atLeast: 0.5, detail }
  }
}

export async function* tcpMemory() {
  yield await flatMemory('each way', (megabytes) => {
    const rows = `select repeat('a', 9999) from generate_series(1, ${megabytes * 100})`
    const into = psql('create temporary table t (a text)', 'copy t from stdin', 'select count(*) from t')
    const command = `test "$(${psql(`copy (${rows}) to stdout`)} | ${into})" = ${megabytes * 100}`
    return using({ db: POSTGRES.url }, { command, timeout: '10m' }, { timeout: '10m' })
  })
}
