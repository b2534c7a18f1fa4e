import type { RuleInput } from '@dsh-chaos/core'
import {
  didYouMean,
  InputError,
  modelFaults,
  ruleSchema,
  toolFaults,
  traitsOf,
  type Rule,
  type Traits,
} from '@dsh-chaos/core/internal'
import { SERVER_COLUMNS } from '@dsh-chaos/report-schema/internal'
import type { PreparedScenario } from '../trial/prepare.ts'

/** A fault that the search can try. */
export interface Move {
  /** The action, and after a colon, which variant of it. */
  name: string
  target: 'tool' | 'model'
  rule: Pick<RuleInput, 'action'> & Partial<RuleInput>
  /** The one tool that it applies to. */
  only?: string
  /** Why a search tries it only on request. */
  onRequest?: string
  /** On `direct`, it tests the tool itself, and is judged by the state. */
  testsTool?: boolean
  /** It races the work, and is tried this often. */
  tries?: number
  /** Its `delayMs` is half of the time that the call took with no fault. */
  midway?: boolean
}

export interface Selection {
  /** Those that were asked for, or by default, all. */
  moves: Move[]
  /** Why this move is not tried on this tool, if it is not. The model's `tool` is empty. */
  whyNot(move: Move, tool: string): string | undefined
  /** The user named the actions. */
  chosen: boolean
}

const ALL = 'all'
const LASTING = 'a lasting outage is many faults, not one'

const plain = (target: Move['target'], faults: object): Move[] =>
  (Object.keys(faults) as RuleInput['action'][]).map((action) => {
    const { searchWith, onRequest } = traitsOf({ target, action })
    return { name: action, target, rule: { ...searchWith, action }, onRequest }
  })

function allMoves(timeoutCode = 'TIMEOUT'): Move[] {
  return [
    ...plain('tool', toolFaults),
    ...plain('model', modelFaults),
    { name: 'error:timeout', target: 'tool', rule: { action: 'error', code: timeoutCode } },
    { name: 'lose-result:timeout', target: 'tool', rule: { action: 'lose-result', code: timeoutCode } },
    { name: 'error:exit', target: 'tool', rule: { action: 'error', exitCode: 1 }, only: 'bash' },
    { name: 'error:always', target: 'tool', rule: { action: 'error', maxInjections: 'unlimited' }, onRequest: LASTING },
    {
      name: 'error:always',
      target: 'model',
      rule: { action: 'error', status: 400, maxInjections: 'unlimited' },
      onRequest: LASTING,
    },
    { name: 'corrupt:id', target: 'model', rule: { action: 'corrupt', part: 'id' } },
    { name: 'corrupt:name', target: 'model', rule: { action: 'corrupt', part: 'name' } },
    { name: 'cut:reset', target: 'model', rule: { action: 'cut', at: 'end', how: 'reset' } },
    { name: 'cut:error', target: 'model', rule: { action: 'cut', at: 'end', how: 'error' } },
    { name: 'hang:middle', target: 'model', rule: { action: 'hang', at: 'middle' } },
    { name: 'crash:start', target: 'tool', rule: { action: 'crash', at: 'start' } },
  ]
}

/** Only where states are recorded. */
const MIDWAY_MOVES: Move[] = [
  { name: 'abort:midway', target: 'tool', rule: { action: 'abort' }, midway: true, tries: 3 },
  { name: 'disconnect:midway', target: 'tool', rule: { action: 'disconnect', at: 'middle' }, tries: 5 },
]

const testingTools = (moves: Move[]): Move[] =>
  [...moves, ...MIDWAY_MOVES].map((move) =>
    Object.values(SERVER_COLUMNS).flat().includes(move.name)
      ? { ...move, testsTool: true, ...(move.name === 'overlap' && { tries: 5 }) }
      : move,
  )

export const moveLabel = ({ name, target }: Move): string => (target === 'model' ? `model:${name}` : name)

const spellings = ({ name, target }: Move): string[] => [ALL, name, `${target}:${name}`]

/** The actions that the user named, as moves spell them. It throws for one that is unknown. */
export function readActions(actions: string[]): string[] {
  const wanted = actions.map((action) => action.trim().toLowerCase().replaceAll('_', '-'))
  const known = testingTools(allMoves()).flatMap(spellings)
  const unknown = wanted.length === 0 ? '' : wanted.find((action) => !known.includes(action))
  if (unknown === undefined) return wanted
  const names = [...new Set(testingTools(allMoves()).map(({ name }) => name))]
  throw new InputError(
    '--actions',
    `"${unknown}" is not an action.${didYouMean(unknown, names)}`,
    `use ${ALL}, or some of: ${names.join(', ')}`,
  )
}

export const traitsOfMove = ({ target, rule }: Move): Traits => traitsOf({ target, action: rule.action })

export function ruleOf(move: Move, tool: string, more: Partial<RuleInput> = {}): Rule {
  return ruleSchema.parse({
    id: 'fault',
    ...(move.target === 'tool' ? { tool } : { target: 'model' }),
    ...move.rule,
    ...more,
  })
}

export function selectMoves(
  { scenario: { kind, model }, runner }: PreparedScenario,
  actions: string[] | undefined,
  hasStates: boolean,
): Selection {
  const wanted = actions ? readActions(actions) : [ALL]
  const isBlind = kind === 'script' && !model?.module
  function whyNot(move: Move, tool: string): string | undefined {
    const rule = ruleOf(move, tool)
    const unsupported = runner.unsupported(rule)
    if (unsupported || actions) return unsupported
    const usual = traitsOfMove(move).silent && isBlind ? 'a script cannot notice a wrong result' : move.onRequest
    return runner.leftOut ? runner.leftOut(rule, move.name, usual) : usual
  }
  const all = allMoves(runner.timeoutCode)
  const moves = (hasStates ? testingTools(all) : all).filter((move) =>
    spellings(move).some((name) => wanted.includes(name)),
  )
  const known = new Map(moves.map((move) => [move, new Map<string, string | undefined>()]))
  return {
    moves,
    whyNot(move, tool) {
      const reasons = known.get(move)!
      if (!reasons.has(tool)) reasons.set(tool, whyNot(move, tool))
      return reasons.get(tool)
    },
    chosen: actions !== undefined,
  }
}
