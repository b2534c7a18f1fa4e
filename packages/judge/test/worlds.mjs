// Builds runs whose calls change stores, with a checkpoint on each side of every call.
import { jsonRecords, toolEffect } from '@dsh-chaos/core/internal'
import { resultIn, saidIn } from '../../../test/support/cli.mjs'
import { createReference, judgeExperiment, withEdits } from '../src/internal.ts'
import { fault, observation } from './runs.mjs'

/** A text is lines, `/` a folder, and one that starts with NUL is bytes. An object is JSON, or in a `.db` its tables, which may be given as `rows`. */
function stateOf(path, content) {
  if (content === undefined || content === null) return undefined
  const hash = JSON.stringify(content)
  if (content === '/') return { hash: 'folder' }
  if (typeof content === 'number')
    return { hash, unit: 'connection', records: { '': Array(content).fill('a connection') } }
  if (typeof content === 'object')
    return {
      hash,
      bytes: 2,
      unit: path.endsWith('.db') ? 'row' : 'value',
      records: content.rows ?? jsonRecords(content),
    }
  const unit = content[0] === '\0' ? 'blob' : 'line'
  return { hash, bytes: content.length, unit, records: { '': content ? content.split('\n') : [] } }
}

/** A call of `tool`, after which these stores hold this. `more` may have `actions`, `ok`, `ran`, `requests`, `reply` and `with`. */
export const call = (tool, stores = {}, more = {}) => ({ tool, stores, ...more })
/** What the agent writes by itself, between calls. */
export const byItself = (stores) => ({ stores })
export const NEXT_TURN = { stores: {}, nextTurn: true }
export const refused = (tool) => call(tool, {}, { actions: ['error'], ok: false, ran: false })
export const lost = (tool, stores, more) => call(tool, stores, { actions: ['lose-result'], ok: false, ...more })

/** A write that the service `api` accepts. */
export const post = (operation, { record = 'amount\u001e10', applied = 'yes', receipt, ...effect } = {}) => ({
  applied,
  receipt: receipt && { shape: [], refusals: [], ...receipt },
  effect: { kind: 'write', operation, record, ...effect },
})

function requestEvents(requests = [], parent, nextId) {
  return requests.flatMap(({ effect, action, ...end }) => {
    const id = nextId()
    const start = {
      type: 'attempt',
      id,
      call: id,
      target: 'http',
      tool: effect.operation,
      service: 'api',
      parent,
      effect,
      fingerprint: effect.record,
    }
    return [
      start,
      ...(action ? [fault(id, { action })] : []),
      { type: 'body', id },
      { type: 'attempt-end', id, ok: true, ...end },
    ]
  })
}

/** `says` is how each turn ends: `finished`, `gave-up`, or the fields of its `turn-end` with the script's `state`. */
export function run(
  mode,
  start,
  steps,
  { says = [], hints = {}, from = 0, isStandIn = true, wrote = {}, ...more } = {},
) {
  const clock = { from, to: from + 1000, offsetMinutes: 0 }
  const stores = { ...start }
  const snapshots = []
  const changes = () =>
    Object.keys(stores)
      .sort()
      .filter((path) => stores[path] !== start[path] && (stores[path] ?? start[path]) !== undefined)
      .map((path) => withEdits({ path, was: stateOf(path, start[path]), is: stateOf(path, stores[path]) }, clock, true))
  const checkpoint = (fields) => (snapshots.push(changes()), { type: 'checkpoint', ...fields })
  const endings = [says].flat()
  function endTurn() {
    const said = endings.shift() ?? 'finished'
    const { state = said, text = 'I had to stop.', ...ending } = typeof said === 'string' ? {} : said
    return [
      { type: 'script', state, why: 'it failed', text },
      { type: 'turn-end', reason: 'completed', ...ending },
    ]
  }
  let ids = 0
  function attemptEvents({ tool, actions = [], ok = true, ran = true, requests, reply = '' }) {
    const id = ++ids
    const effect = toolEffect(tool, hints[tool])
    return [
      {
        type: 'attempt',
        id,
        call: id,
        callId: `call_${id}x`,
        target: 'tool',
        tool,
        agent: 0,
        fingerprint: tool,
        effect,
      },
      ...actions.map((action) => fault(id, { action })),
      ...(ran ? [{ type: 'body', id }] : []),
      ...(actions.includes('duplicate') ? [{ type: 'body', id, repeat: true }] : []),
      ...requestEvents(requests, id, () => ++ids),
      { type: 'attempt-end', id, ok },
      { type: 'reply', id, written: tool, text: reply, isPlainError: false },
    ]
  }
  const events = steps.flatMap((step) => {
    if (step.nextTurn) return [...endTurn(), { type: 'user-message' }, { type: 'turn-start' }]
    const before = step.tool ? [checkpoint()] : []
    Object.assign(stores, step.stores)
    const after = { restarted: step.actions?.includes('disconnect'), unread: step.unread }
    return step.tool
      ? [...before, ...[step, ...(step.with ? [step.with] : [])].flatMap(attemptEvents), checkpoint(after)]
      : []
  })
  const armed = { type: 'armed', tools: ['mcp__s__save'], annotations: hints }
  const services = [{ name: 'api', addresses: [], isStandIn, wrote }]
  const all = [armed, { type: 'turn-start' }, ...events, ...endTurn()]
  return {
    ...observation(mode, { events: all, checks: more.checks ?? [], changes: changes(), services }),
    snapshots,
    clock,
    unsettled: more.unsettled,
  }
}

/** Judges the run `own` against the baseline `usual`. `again` is the second run with no fault, and `other` that in the other order. */
export function verdict({
  start = {},
  usual,
  again = usual,
  own,
  other,
  expect,
  shared,
  clean,
  isDirect = false,
  model = 'script',
  ...more
}) {
  const criteria = {
    expect: { done: [], safe: [], once: [], ignore: [], strict: [], calls: {}, recovery: 'optional', ...expect },
    timeoutMs: 1000,
    model,
    task: 'Charge order 7.',
    shows: 'own',
    isDirect,
  }
  const [baseline, twin] = [usual, again].map((steps, at) =>
    run('baseline', more.starts?.[at] ?? start, steps, { ...shared, ...clean }),
  )
  const seen = run('experiment', more.starts?.[2] ?? start, own, { ...shared, ...more })
  if (other) seen.orders = { other: run('experiment', start, other, shared) }
  const judgement = judgeExperiment(seen, createReference(criteria, baseline, twin))
  const asked = judgement.findings.flatMap(({ question }) => question?.ignore ?? question?.gaveUp ?? [])
  const result = asked.length > 0 ? `? ${asked.join(' ')}` : resultIn(judgement)
  return { ...judgement, result, said: saidIn(judgement.findings) }
}
