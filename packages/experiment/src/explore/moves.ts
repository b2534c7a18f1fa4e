import type { RuleInput } from '@dsh-chaos/core'
import { didYouMean, InputError, modelFaults, toolFaults } from '@dsh-chaos/core/internal'
import type { Attempt } from '@dsh-chaos/report-schema/internal'
import type { Scenario } from '../scenario/load.ts'

/** A fault that the search can try. */
export interface Move {
  /** The action, and after a colon, which variant of it. */
  name: string
  target: 'tool' | 'model'
  rule: Pick<RuleInput, 'action'> & Partial<RuleInput>
  /** Whether to try it on this tool. */
  suits?(tool: string): boolean
}

export interface Selection {
  moves: Move[]
  leftOut: { action: string; reason: string }[]
  /** The user named the actions, so every failure is reported as it is. */
  chosen: boolean
}

const plain = (target: Move['target'], faults: object): Move[] =>
  (Object.keys(faults) as RuleInput['action'][]).map((action) => ({
    name: action,
    target,
    // Any later deadline would race the tool, and the same input must give the same failures.
    rule: action === 'abort' ? { action, delayMs: 0 } : { action },
  }))

const MOVES: Move[] = [
  ...plain('tool', toolFaults),
  ...plain('model', modelFaults),
  { name: 'error:timeout', target: 'tool', rule: { action: 'error', code: 'TOOL_TIMEOUT' } },
  { name: 'lose-result:timeout', target: 'tool', rule: { action: 'lose-result', code: 'TOOL_TIMEOUT' } },
  { name: 'error:exit', target: 'tool', rule: { action: 'error', exitCode: 1 }, suits: (tool) => tool === 'bash' },
  { name: 'error:always', target: 'tool', rule: { action: 'error', maxInjections: 'unlimited' } },
  { name: 'error:always', target: 'model', rule: { action: 'error', status: 400, maxInjections: 'unlimited' } },
  { name: 'corrupt:id', target: 'model', rule: { action: 'corrupt', part: 'id' } },
  { name: 'corrupt:name', target: 'model', rule: { action: 'corrupt', part: 'name' } },
]

const MODEL_IDLE_MS = 300_000
/** DSH's own tools that have no timeout. */
const UNTIMED = /^(read|read_image|write|edit|str_replace_editor|todo_write|skill|run_code|subagent|subagent_fork)$/

/** Tools whose work goes on in another process or thread. */
const ELSEWHERE = /^(bash|pwsh|grep|glob|run_code|mcp__.*)$/

function whyLeftOut({ name, target }: Move, { model, kind, spec }: Scenario): string | undefined {
  const silent = target === 'tool' && ['truncate', 'empty', 'corrupt'].includes(name)
  if (silent && kind === 'script' && !model?.module) return 'a script cannot notice a wrong result'
  if (name === 'duplicate') return 'only the tool itself can make a second delivery harmless'
  if (name === 'error:always') return 'a lasting outage is many faults, not one'
  if (name.startsWith('corrupt:')) return 'DSH itself stores such a call, which breaks the history'
  if (name === 'hang' && target === 'model' && spec.timeout <= MODEL_IDLE_MS)
    return "DSH waits 5 minutes for a silent model, longer than the scenario's timeout"
  const unread = spec.plugins.length + spec.patches.length === 0
  return name.includes(':') && unread ? 'no plugin is under test that could tell one error from another' : undefined
}

const label = ({ name, target }: Move): string => (target === 'model' ? `model:${name}` : name)

export function selectMoves(scenario: Scenario, actions: string[] | undefined, baseline: Attempt[] = []): Selection {
  if (actions) {
    const spellings = (move: Move): string[] => [move.name, `${move.target}:${move.name}`]
    const wanted = actions.map((action) => action.trim().toLowerCase().replaceAll('_', '-'))
    const unknown =
      wanted.find((action) => !MOVES.flatMap(spellings).includes(action)) ?? (wanted.length === 0 ? '' : undefined)
    if (unknown === undefined)
      return {
        moves: MOVES.filter((move) => spellings(move).some((name) => wanted.includes(name))),
        leftOut: [],
        chosen: true,
      }
    const names = [...new Set(MOVES.map(({ name }) => name))]
    throw new InputError(
      '--actions',
      `"${unknown}" is not an action.${didYouMean(unknown, names)}`,
      `use some of: ${names.join(', ')}`,
    )
  }
  const judged = MOVES.map((move) => ({ move, reason: whyLeftOut(move, scenario) }))
  const tools = [...new Set(baseline.map(({ tool }) => tool))]
  const exceptions = [
    { action: 'hang', on: (tool: string) => UNTIMED.test(tool), why: 'DSH gives no timeout' },
    {
      action: 'abort',
      on: (tool: string) => ELSEWHERE.test(tool) || scenario.standIns.some(({ name }) => name === tool),
      why: 'it would race the work; error and lose-result stand for its two ends',
    },
  ]
  return {
    moves: judged.flatMap(({ move, reason }) => {
      const exception = move.target === 'tool' && exceptions.find(({ action }) => action === move.name)
      return reason ? [] : exception ? { ...move, suits: (tool: string) => !exception.on(tool) } : move
    }),
    leftOut: [
      ...judged.flatMap(({ move, reason }) => (reason ? { action: label(move), reason } : [])),
      ...exceptions.flatMap(({ action, on, why }) =>
        tools.some(on) ? { action, reason: `on ${tools.filter(on).join(', ')}, ${why}` } : [],
      ),
    ],
    chosen: false,
  }
}
