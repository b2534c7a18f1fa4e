// Builds observations as a back end would give them.
import { resultIn, saidIn } from '../../../test/support/cli.mjs'
import { judgeExperiment, createReference, withEdits } from '../src/internal.ts'

export const RULE = { id: 'r', target: 'tool', tool: 'charge', action: 'error' }

export const fault = (id, more) => ({
  type: 'decision',
  id,
  decision: { ruleId: 'r', action: 'error', injected: true, ...more },
})
export const attempt = (id, more) => [
  { type: 'attempt', id, call: id, target: 'tool', tool: 'charge', agent: 0, ...more },
  { type: 'body', id, at: more?.at },
  { type: 'attempt-end', id, ok: true, at: more?.at },
]
export const request = (id, more) => attempt(id, { target: 'model', tool: '', route: 'main/m', ...more })
export const turn = (events, { state = 'finished', reason = 'completed' } = {}) => [
  { type: 'turn-start' },
  ...events.flat(),
  { type: 'script', state, why: 'charge failed' },
  { type: 'turn-end', reason },
]

const stateOf = (text) =>
  text === 'folder' ? { hash: text } : text && { hash: text, unit: 'line', records: { '': text.split('\n') } }
/** A file that holds `text`, and held `before`. `null` is no file. */
export const file = (path, text = 'a', before = null) =>
  withEdits(
    { path, was: stateOf(before) ?? undefined, is: stateOf(text) ?? undefined },
    { from: 0, to: 0, offsetMinutes: 0 },
  )
export const done = (more) => ({ kind: 'done', command: 'done', status: 'holds', before: { status: 'fails' }, ...more })
export const safe = (more) => ({
  kind: 'safe',
  command: 'safe',
  status: 'holds',
  settled: { status: 'holds' },
  ...more,
})

export function observation(mode, { events, checks = [done()], changes = [], rules = [RULE], ...record }) {
  const timed = [{ type: 'armed', tools: ['charge'] }, ...events].map((event) => ({ ...event, at: event.at ?? 0 }))
  return {
    trial: { mode, rules, seed: 's' },
    record: { events: timed, end: { kind: 'exited' }, gaps: [], leaked: [], ...record },
    checks,
    changes,
    clock: { from: 0, to: 0, offsetMinutes: 0 },
  }
}

/** Judges a run with one fault. Each of `run`, `baseline` and `again` says how it differs from one that goes well. */
export function judged({ run, baseline, again = baseline, expect }) {
  const clean = (changes) => observation('baseline', { events: turn([attempt(1)]), ...changes })
  const criteria = {
    expect: { done: ['done'], safe: [], once: [], ignore: [], strict: [], calls: {}, ...expect },
    timeoutMs: 1000,
    model: 'script',
    task: 'Charge order 7.',
    shows: 'own',
  }
  const seen = observation('experiment', { events: turn([attempt(1), fault(1)]), ...run })
  const judgement = judgeExperiment(seen, createReference(criteria, clean(baseline), clean(again)))
  return { ...judgement, result: resultIn(judgement), said: saidIn(judgement.findings) }
}
