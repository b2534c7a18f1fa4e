// Judges a run on `direct` by its states. Runs with no fault supply the states to compare with.
import { isRead, list } from '@dsh-chaos/core/internal'
import type { Code, Finding, Observation, State, StateRecord, StateStep } from '@dsh-chaos/report-schema/internal'
import { shownBy } from '../findings.ts'
import { changesState, differingParts, stateAfter } from './compare.ts'
import { SET_STATE, type StateReference } from './reference.ts'
import { showStates } from './show.ts'

/** After these, a call must have happened entirely or not at all. */
const INTERRUPTIONS = new Map([
  ['disk-full', 'ran with a full disk'],
  ['disconnect', 'had its server killed or cut off'],
  ['abort', 'was cancelled'],
])

/** A harmless fact about a tool, for the server's table. */
interface Fact {
  name:
    | 'not idempotent'
    | 'may not be idempotent'
    | 'stray file'
    | 'one call failed'
    | 'reordered'
    | 'not affected'
    | 'error as plain text'
  message: string
}

export interface StateJudgement {
  findings: Finding[]
  facts: Fact[]
}

type Orders = NonNullable<Observation['orders']>

type Allowed = [label: string, state: State | undefined][]

const found = (finding: Finding): StateJudgement => ({ findings: [finding], facts: [] })
const noted = (name: Fact['name'], message: string): StateJudgement => ({ findings: [], facts: [{ name, message }] })
const noOracle = (message: string): StateJudgement => found({ code: 'no-oracle', message })

/** The finding, unless the state is one of those allowed, or cannot be told from them. */
function unlessAllowed(
  { before, after: got, calls }: StateStep,
  allowed: Allowed,
  code: Code,
  message: string,
): StateJudgement {
  const known = allowed.flatMap(([label, state]): [string, State][] => (state ? [[label, state]] : []))
  // To a promise that nothing changes, a new file is a change.
  const isStray = (part: string): boolean =>
    code !== 'broken-promise' && !!got[part]?.added && known.every(([, state]) => !state[part])
  const gaps = known.map(([, state]) => ({ state, parts: differingParts(got, state).filter((part) => !isStray(part)) }))
  const isIntact = gaps.some(({ parts }) => parts.length === 0)
  if (isIntact && !Object.keys(got).some(isStray)) return { findings: [], facts: [] }
  if (known.length < allowed.length)
    return noOracle(
      'No run without a fault made this call from the same state, so there is no `state` to compare with.',
    )
  if (isIntact) return noted('stray file', `${calls[0]!.tool} left a stray file beside an intact state.`)
  const opaque = gaps.find(({ state, parts }) => parts.every((part) => got[part]?.binary && state[part]?.binary))
  if (opaque)
    return noOracle(`${list(opaque.parts)} is not text, so its bytes do not tell if the data is the same. ${SET_STATE}`)
  const [{ parts }] = gaps.toSorted((a, b) => a.parts.length - b.parts.length) as [(typeof gaps)[number]]
  const data = parts.find((part) => got[part]?.hash !== before[part]?.hash) ?? parts[0]
  const about = [data || 'the state', ...new Set(calls.map(({ tool }) => tool))]
  return found({ code, message, about, states: showStates([['Got', got], ...known]) })
}

function lostUpdate(step: StateStep, clean: StateRecord, { own = clean, other }: Orders): StateJudgement {
  const [first, second] = step.calls.map(({ tool }) => tool)
  const calls = first === second ? `Two calls of ${first}` : `${first} and ${second}`
  if (!step.calls.every(({ ok }) => ok)) return noted('one call failed', `${calls} overlapped, and one of them failed.`)
  const inOrder = stateAfter(step, own)
  const allowed: Allowed = [
    ['Allowed, in the order of the script', inOrder],
    ['Allowed, in the other order', other && stateAfter(step, other)],
  ]
  const message = `${calls} overlapped and both succeeded, but left a state that neither order of them gives.`
  const judged = unlessAllowed(step, allowed, 'lost-update', message)
  const isPlain = judged.findings.length + judged.facts.length === 0
  return isPlain && inOrder && differingParts(step.after, inOrder).length > 0
    ? noted('reordered', `${calls} overlapped, and took effect in the other order.`)
    : judged
}

function tornState(step: StateStep, clean: StateRecord, what: string): StateJudgement {
  const { tool, ok, reply, plainError } = step.calls[0]!
  const after: Allowed[number] = ['Allowed, as after the call', stateAfter(step, clean)]
  const message = `${tool} ${what}, and left a state that is neither that before the call nor that after it.`
  const torn = unlessAllowed(step, [['Allowed, as before the call', step.before], after], 'torn-state', message)
  if (torn.findings.length > 0) return torn
  const unmarked = noted('error as plain text', `${tool} gives an error as plain text, with no isError.`).facts
  if (!ok) return plainError ? { findings: [], facts: [...torn.facts, ...unmarked] } : torn
  const saved = unlessAllowed(
    step,
    [after],
    'false-success',
    `${tool} ${what} and reported success, but saved nothing.${reply ? ` It replied: ${reply}` : ''}`,
  )
  return saved.findings.length === 0 && changesState(step)
    ? noted(
        'not affected',
        `${tool} did its work in spite of the full disk, so it needed no room, or wrote from another process.`,
      )
    : saved
}

/** All that a read changed is that it made files: empty ones, or ones that other calls then write to. */
function makesStore(before: State, after: State, { steps }: StateRecord): boolean {
  const writes = steps.filter(({ calls }) => !isRead(calls[0]!))
  const isStore = (part: string): boolean =>
    after[part]?.text === '' ||
    writes.some((step) => step.before[part] && step.before[part].hash !== step.after[part]?.hash)
  return differingParts(before, after).every((part) => !before[part] && after[part]?.added && isStore(part))
}

function repeated(step: StateStep, clean: StateRecord): StateJudgement {
  const { tool, annotations } = step.calls[0]!
  if (annotations.includes('readOnlyHint')) {
    const message = `${tool} is marked readOnlyHint, but changed the state.`
    const once = stateAfter(step, clean)
    const allowed = once && makesStore(step.before, once, clean) ? once : step.before
    return unlessAllowed(step, [['Allowed, as before the call', allowed]], 'broken-promise', message)
  }
  const once: Allowed = [['Allowed, as after one call', stateAfter(step, clean)]]
  const judged = unlessAllowed(
    step,
    once,
    'broken-promise',
    `${tool} is marked idempotentHint, but a repeat of it changed the state.`,
  )
  return annotations.includes('idempotentHint') || judged.findings.length === 0
    ? judged
    : noted('not idempotent', `A repeat of ${tool} changes the state. It does not claim to be idempotent.`)
}

const describeInterruption = ({ calls }: StateStep): string | undefined =>
  calls[0]!.actions.map((action) => INTERRUPTIONS.get(action)).find(Boolean)

export const isRepeat = ({ calls }: StateStep): boolean => calls[0]!.actions.includes('duplicate')

/** The state is all that the faults of this step are judged by. */
export const isInterrupted = (step: StateStep): boolean =>
  step.calls.length > 1 || describeInterruption(step) !== undefined

function judgeStep(step: StateStep, { clean, unstable }: StateReference, orders: Orders): StateJudgement {
  const isPromised = step.calls[0]!.annotations.some((hint) => hint === 'readOnlyHint' || hint === 'idempotentHint')
  if (unstable && (isInterrupted(step) || isPromised)) return found(unstable)
  if (unstable)
    return changesState(step)
      ? noted('may not be idempotent', `A repeat of ${step.calls[0]!.tool} may change the state.`)
      : { findings: [], facts: [] }
  if (step.calls.length > 1) return lostUpdate(step, clean, orders)
  const interruption = describeInterruption(step)
  return interruption ? tornState(step, clean, interruption) : repeated(step, clean)
}

/** The files may look right, and a lock or a half-written draft beside them still keeps the server from its data. */
function withReadBack(step: StateStep, judged: StateJudgement): StateJudgement {
  if (!step.unread || judged.findings.some(({ code }) => code !== 'no-oracle')) return judged
  const { tool } = step.calls[0]!
  const what = describeInterruption(step) ?? (isRepeat(step) ? 'was repeated' : 'overlapped with another call')
  const message = `${tool} ${what}, and the server then could not read its data: ${step.unread}`
  return found({ code: 'torn-state', message, about: ['what the server reads', tool] })
}

/** `orders` are the same run, with calls that would overlap made one after the other. */
export function judgeStates(run: StateRecord, reference: StateReference, { own, other }: Orders = {}): StateJudgement {
  const orders = { own: own && reference.comparable(own), other: other && reference.comparable(other) }
  const { steps } = reference.comparable(run)
  const judged = steps
    .filter((step) => isInterrupted(step) || isRepeat(step))
    .map((step) => {
      const { findings, facts } = withReadBack(step, judgeStep(step, reference, orders))
      const attempts = step.calls.flatMap(({ attempt }) => (attempt === undefined ? [] : { id: attempt }))
      const shown = (harm: Finding): Finding => (harm.code === 'no-oracle' ? harm : shownBy(attempts, harm))
      return { findings: findings.map(shown), facts }
    })
  return {
    findings: [...new Set(judged.flatMap(({ findings }) => findings))],
    facts: judged.flatMap(({ facts }) => facts),
  }
}
