import assert from 'node:assert'
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { chaos, project, shop } from '../test/support/cli.mjs'
import { timed } from './measure.mjs'

const rows = (count) =>
  `sqlite3 shop.db "create table if not exists charges (item, id); insert into charges select 'order-' || value, random() from generate_series(1, ${count})"`
const lines = (count) => `seq ${count} | sed "s/.*/order-& $RANDOM$$&/" >> ledger.txt`

/** The workspace has `count` records, and each run adds as many, all with an id of their own. */
async function seconds(write, count) {
  const scenario = {
    ...shop({ workspace: 'w', timeout: '5m', tools: { charge: write(count) } }),
    expect: { recovery: 'optional' },
  }
  const cwd = project({ 's.chaos.yml': scenario, 'w/README': '' })
  execFileSync('bash', ['-ec', write(count)], { cwd: join(cwd, 'w') })
  const { json, ms } = await timed(() => chaos(['test', '--json'], { cwd }))
  assert.deepEqual([json.verdict, json.scenarios[0].findings], ['PASS', []])
  return ms / 1000
}

export async function* compare() {
  for (const [name, write] of Object.entries({ rows, lines })) {
    const [small, large] = [await seconds(write, 100_000), await seconds(write, 1_000_000)]
    const detail = `${large.toFixed(1)} s against ${small.toFixed(1)} s`
    yield { label: `a million ${name}, against 100,000`, value: large / small, unit: '×', atMost: 12, detail }
  }
}
