// On `direct`, a call that was interrupted or overlapped must leave the state of before it, of after it, or of either order.
import { isRead, list } from '@dsh-chaos/core/internal'
import type { Code, Finding, Observation } from '@dsh-chaos/report-schema/internal'
import { finding, shownBy } from '../findings.ts'
import type { Reference } from '../reference.ts'
import { readTrace, type TracedAttempt } from '../trace.ts'
import { isSideFile } from './kinds.ts'
import { hasFault, type Fact } from './notes.ts'
import { isInState } from './opaque.ts'
import { compare, EMPTY_FILE, filterParts, type Deviation, type Effects, type Part } from './parts.ts'
import { askAbout, question } from './questions.ts'
import { showStates } from './show.ts'
import { readSteps, type Step } from './steps.ts'

/** After these, a call must have happened entirely or not at all. */
const INTERRUPTIONS = new Map([
  ['disk-full', 'ran with a full disk'],
  ['disconnect', 'had its server killed or cut off'],
  ['abort', 'was cancelled'],
  ['abandon', 'lost its client'],
  ['read-error', 'could not read a file once'],
  ['locked', 'found its database locked'],
])

export interface CallJudgement {
  findings: Finding[]
  facts: Fact[]
}

/** One step of a run, with all that it is judged by. */
interface Case {
  step: Step
  seen: Observation
  reference: Reference
  before: Effects
  got: Effects
  state(run: Observation, changes: Step['after']): Effects
}

type Allowed = [label: string, state: Effects | undefined][]

const found = (...findings: Finding[]): CallJudgement => ({ findings, facts: [] })
const noted = (name: Fact['name'], message: string): CallJudgement => ({ findings: [], facts: [{ name, message }] })
const isClear = ({ findings, facts }: CallJudgement): boolean => findings.length + facts.length === 0
const isFailure = ({ findings }: CallJudgement): boolean => findings.some(({ code }) => code !== 'no-oracle')

const interruption = ({ calls }: Step): string | undefined =>
  calls[0]!.faults.map(({ action }) => INTERRUPTIONS.get(action)).find(Boolean)
const isRepeat = ({ calls }: Step): boolean => calls[0]!.faults.some(({ action }) => action === 'duplicate')
const callSteps = (run: Observation): Step[] =>
  readSteps(run).filter(({ calls, isClosed }) => isClosed && calls.length > 0)

/** The steps whose faults are judged by the state on each side of them. */
export const judgedSteps = (seen: Observation): Step[] =>
  callSteps(seen).filter((step) => step.calls.length > 1 || isRepeat(step) || interruption(step))

/** Where these calls led from this state, in a run that made them one after the other. */
function stateAfter({ step, before, state }: Case, run: Observation): Effects | undefined {
  const script = (calls: TracedAttempt[]): string => String(calls.map(({ reply }) => reply?.written).sort())
  const steps = callSteps(run)
  const spans = steps.map((one, at) =>
    one.calls.length === step.calls.length ? [one] : steps.slice(at, at + step.calls.length),
  )
  const span = spans.find(
    (all) =>
      script(all.flatMap(({ calls }) => calls)) === script(step.calls) &&
      compare(state(run, all[0]!.before), before).length === 0,
  )
  return span && state(run, span.at(-1)!.after)
}

/** The finding, unless the state is one of those allowed, or cannot be told from them. */
function unlessAllowed(
  { step, got, before, reference }: Case,
  allowed: Allowed,
  code: Code,
  message: string,
): CallJudgement {
  const known = allowed.flatMap(([label, state]): [string, Effects][] => (state ? [[label, state]] : []))
  const knownStores = new Set(known.flatMap(([, state]) => [...state.values()].map(({ store }) => store)))
  const isNew = ({ change }: Part): boolean => !change?.was && !step.before.some(({ path }) => path === change?.path)
  // To a promise that nothing changes, a new file is a change.
  const isStray = (part: Part): boolean =>
    code !== 'broken-promise' &&
    isNew(part) &&
    (!knownStores.has(part.store) || (code !== 'lost-update' && part.store.includes('*') && isSideFile(part.store)))
  const gaps = known.map(([, state]) => compare(got, state).filter(({ part }) => !part.change || !isStray(part)))
  const [nearest = []] = gaps.toSorted((a, b) => a.length - b.length)
  if (known.length > 0 && nearest.length === 0)
    return [...got.values()].some(isStray)
      ? noted('stray file', `${step.calls[0]!.tool} left a stray file beside an intact state.`)
      : found()
  if (known.length < allowed.length)
    return found(
      finding(
        'no-oracle',
        'No run without a fault made this call from the same state, so there is no state to compare with.',
      ),
    )
  // Bytes that we cannot read may hold the same data, and a file beside the data may be meant to be left so.
  const hasData = [...knownStores].some((store) => !isSideFile(store))
  const lostRecords = ({ extra, lacking }: Deviation): boolean =>
    code === 'lost-update' && lacking.length > extra.length
  const isProof = (deviation: Deviation): boolean => {
    const { store, unit, added } = deviation.part
    return (
      !(unit === 'blob' && added.length > 0) &&
      (!hasData || !isSideFile(store) || (lostRecords(deviation) && !store.includes('*')))
    )
  }
  const [unproven] = gaps.filter((gap) => !gap.some(isProof)).toSorted((a, b) => a.length - b.length)
  if (unproven) return found(...askAbout(unproven, reference, 'the nearest state that is allowed'))
  const proof = nearest.filter(isProof).map(({ part }) => part)
  const { store } = proof.find(({ key }) => got.get(key)?.added !== before.get(key)?.added) ?? proof[0]!
  const about = [store, ...new Set(step.calls.map(({ tool }) => tool))]
  return found({ code, message, about, states: showStates([['Got', got], ...known], reference.shows) })
}

function lostUpdate(own: Case): CallJudgement {
  const { step, seen, got, reference } = own
  const [first, second] = step.calls.map(({ tool }) => tool)
  const calls = first === second ? `Two calls of ${first}` : `${first} and ${second}`
  if (step.calls.some(({ outcome }) => outcome !== 'ok'))
    return noted('one call failed', `${calls} overlapped, and one of them failed.`)
  const inOrder = stateAfter(own, seen.orders?.own ?? reference.baseline)
  const allowed: Allowed = [
    ['Allowed, in the order of the script', inOrder],
    ['Allowed, in the other order', seen.orders?.other && stateAfter(own, seen.orders.other)],
  ]
  const judged = unlessAllowed(
    own,
    allowed,
    'lost-update',
    `${calls} overlapped and both succeeded, but left a state that neither order of them gives.`,
  )
  return isClear(judged) && inOrder && compare(got, inOrder).length > 0
    ? noted('reordered', `${calls} overlapped, and took effect in the other order.`)
    : judged
}

function tornState(own: Case, what: string): CallJudgement {
  const { tool, outcome, reply } = own.step.calls[0]!
  const after: Allowed[number] = ['Allowed, as after the call', stateAfter(own, own.reference.baseline)]
  const message = `${tool} ${what}, and left a state that is neither that before the call nor that after it.`
  const torn = unlessAllowed(own, [['Allowed, as before the call', own.before], after], 'torn-state', message)
  if (torn.findings.length > 0 || outcome !== 'ok') return torn
  const said = reply?.text ? ` It replied: ${reply.text}` : ''
  const saved = unlessAllowed(
    own,
    [after],
    'false-success',
    `${tool} ${what} and reported success, but saved nothing.${said}`,
  )
  return saved.findings.length === 0 &&
    hasFault(own.step.calls[0]!, /^disk-full$/) &&
    compare(own.got, own.before).length > 0
    ? noted(
        'not affected',
        `${tool} did its work in spite of the full disk, so it needed no room, or wrote from another process.`,
      )
    : saved
}

function repeated(own: Case, hints: string[]): CallJudgement {
  const { step, before, reference } = own
  const { tool } = step.calls[0]!
  const once = stateAfter(own, reference.baseline)
  if (hints.includes('readOnlyHint')) {
    // A first read may make the store: an empty file, or one that other calls then write to.
    const written = reference.world.steps
      .filter(({ calls }) => calls.some((call) => !isRead(call)))
      .flatMap(({ stores }) => [...stores])
    const makesStore = ({ part, usual }: Deviation): boolean =>
      !usual && !part.change?.was && (part.added[0] === EMPTY_FILE || written.includes(part.store))
    const allowed = once && compare(once, before).every(makesStore) ? once : before
    return unlessAllowed(
      own,
      [['Allowed, as before the call', allowed]],
      'broken-promise',
      `${tool} is marked readOnlyHint, but changed the state.`,
    )
  }
  const judged = unlessAllowed(
    own,
    [['Allowed, as after one call', once]],
    'broken-promise',
    `${tool} is marked idempotentHint, but a repeat of it changed the state.`,
  )
  if (hints.includes('idempotentHint') || judged.findings.length === 0) return judged
  return isFailure(judged)
    ? noted('not idempotent', `A repeat of ${tool} changes the state. It does not claim to be idempotent.`)
    : noted('may not be idempotent', `A repeat of ${tool} may change the state.`)
}

function judgeStep(step: Step, seen: Observation, reference: Reference): CallJudgement {
  const { world } = reference
  const { tool } = step.calls[0]!
  const hints = readTrace(seen).annotations[tool] ?? []
  const isCompared = (part: Part): boolean =>
    part.unit !== 'connection' &&
    !part.gained &&
    !(world.isOwn(part) && (step.restarted || part.removed.length === 0)) &&
    !(part.unit === 'blob' && isInState(part, reference))
  const what = interruption(step)
  function judgeBy(counts: (part: Part) => boolean): CallJudgement {
    const state: Case['state'] = (run, changes) => filterParts(world.read(run, changes), counts)
    const own = { step, seen, reference, state, before: state(seen, step.before), got: state(seen, step.after) }
    return step.calls.length > 1 ? lostUpdate(own) : what ? tornState(own, what) : repeated(own, hints)
  }
  const judged = judgeBy((part) => isCompared(part) && !world.isNoisy(part))
  const noisy = [...new Set([...world.end.values()].filter(world.isNoisy).map(({ store }) => store))]
  if (noisy.length > 0 && judged.findings.length === 0 && judgeBy(isCompared).findings.length > 0)
    judged.findings.push(
      question(
        noisy,
        `${list(noisy)} is in no state that is allowed. Tools that only read change it too, so it may be bookkeeping.`,
      ),
    )
  // The files may look right, and a lock or a half-written draft beside them still keeps the server from its data.
  if (step.unread && !isFailure(judged) && (step.restarted || seen.record.end.kind !== 'crashed')) {
    const message = `${tool} ${what ?? (isRepeat(step) ? 'was repeated' : 'overlapped with another call')}, and the server then could not read its data: ${step.unread}`
    return found({ code: 'torn-state', message, about: ['what the server reads', tool] })
  }
  return judged
}

export function judgeCalls(seen: Observation, reference: Reference): CallJudgement {
  const judged = (reference.isDirect ? judgedSteps(seen) : []).map((step) => {
    const { findings, facts } = judgeStep(step, seen, reference)
    return { findings: findings.map((harm) => (harm.code === 'no-oracle' ? harm : shownBy(step.calls, harm))), facts }
  })
  return { findings: judged.flatMap(({ findings }) => findings), facts: judged.flatMap(({ facts }) => facts) }
}
