import assert from 'node:assert'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { chaos, ledger, project, read, RETRY, until } from '../test/support/cli.mjs'
import { median, timed } from './measure.mjs'

const verdicts = ({ json }) =>
  json.scenarios.map(({ verdict, findings }) => [verdict, findings.map(({ code }) => code)])

/** What a run took, summed over its kind. */
function profile({ json }) {
  const runs = new Map(json.scenarios.flatMap((scenario) => scenario.runs).map((run) => [run.runId, run]))
  const seconds = (modes) =>
    [...runs.values()]
      .filter(({ mode }) => modes.includes(mode))
      .reduce((sum, run) => sum + (Date.parse(run.finishedAt) - Date.parse(run.startedAt)) / 1000, 0)
  return `${Math.round(seconds(['baseline', 'dry-run']))} s in runs with no fault, ${Math.round(seconds(['experiment']))} s in runs with faults`
}

export async function* suite() {
  const scenario = (at) => [`${at}.chaos.yml`, ledger({ task: `Record order ${at}.` })]
  const cwd = project(Object.fromEntries(Array.from({ length: 20 }, (_, at) => scenario(at))))
  const run = (...flags) => timed(() => chaos(['test', '--json', ...flags], { cwd }))
  const [warm, cold] = [await run(), await run('--cold')]
  assert.deepEqual(verdicts(warm), verdicts(cold))
  const detail = `${Math.round(cold.ms / 1000)} s (${profile(cold)}) against ${Math.round(warm.ms / 1000)} s (${profile(warm)})`
  yield { label: '`test` on 20 scenarios that recover, cold against warm', value: cold.ms / warm.ms, unit: '×', detail }
}

/** The time that an edit takes. The next host starts meanwhile. */
const EDIT_MS = 3000

const WATCHED = { 's.chaos.yml': ledger({ plugins: ['retry.mjs'] }), 'retry.mjs': read(RETRY) }

/** The median time from a save to its verdict. */
async function saveMs(workers) {
  const cwd = project(WATCHED)
  const watching = chaos(['test', '--watch', '--workers', `${workers}`], { cwd })
  const said = { stdout: '', stderr: '' }
  for (const name of Object.keys(said)) watching.child[name].on('data', (text) => (said[name] += text))
  const count = (name, text) => said[name].split(text).length - 1
  async function passes(times) {
    while (count('stdout', 'PASS 1 passed') < times)
      await once(watching.child.stdout, 'data', { signal: AbortSignal.timeout(60_000) })
  }
  const saves = []
  try {
    for (let round = 1; round <= 7; round++) {
      await until(() => count('stderr', 'Watching for changes') >= round)
      await sleep(EDIT_MS)
      project({ 'retry.mjs': `${read(RETRY)}// ${round}\n` }, cwd)
      saves.push((await timed(() => passes(round + 1))).ms)
    }
  } finally {
    watching.child.kill('SIGINT')
    await watching
  }
  return median(saves)
}

export async function* watch() {
  const colds = []
  for (let round = 0; round < 7; round++)
    colds.push((await timed(() => chaos(['test', '--cold'], { cwd: project(WATCHED) }))).ms)
  // One worker has none to spare for a host on standby.
  const [cold, save, alone] = [median(colds), await saveMs(2), await saveMs(1)]
  const against = (ms) => ({
    value: ms / save,
    unit: '×',
    detail: `${Math.round(ms)} ms against ${Math.round(save)} ms`,
  })
  yield { label: 'a cold `test` against a save under `--watch`', ...against(cold), atLeast: 5 }
  yield { label: 'a save with no host on standby, against one with', ...against(alone), atLeast: 1.3 }
}
