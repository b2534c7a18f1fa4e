import {
  actionLabel,
  didYouMean,
  FAULT_VARIANTS,
  findTarget,
  groupBy,
  InputError,
  isBelowTools,
  isModel,
  isTool,
  ruleSchema,
  serverPrefix,
  type Callee,
  type FaultVariant,
  type Rule,
} from '@dsh-chaos/core/internal'
import { readTrace, storageByTool, type Reference } from '@dsh-chaos/judge/internal'
import type { Attempt } from '@dsh-chaos/report-schema/internal'
import { leftOutOfServer } from '../servers/left-out.ts'
import type { PreparedScenario } from '../trial/prepare.ts'

export interface Selection {
  /** Those that were asked for, or by default, all. */
  variants: FaultVariant[]
  /** By what the baseline's call did, this variant can mean something to it. */
  applies(this: void, variant: FaultVariant, attempt: Attempt): boolean
  /** Why this variant is not tried on calls of this name, if it is not. */
  whyNot(variant: FaultVariant, callee: Callee): string | undefined
  /** The user named the actions. */
  chosen: boolean
}

const ALL = 'all'

export const variantLabel = ({ name, target }: FaultVariant): string => actionLabel(target, name)

const spellings = ({ name, target }: FaultVariant): string[] => [ALL, name, `${target}:${name}`]

/** The actions that the user named, as variants spell them. It throws for one that is unknown. */
export function readActions(actions: string[]): string[] {
  const wanted = actions.map((action) => action.trim().toLowerCase().replaceAll('_', '-'))
  const known = FAULT_VARIANTS.flatMap(spellings)
  const unknown = wanted.length === 0 ? '' : wanted.find((action) => !known.includes(action))
  if (unknown === undefined) return wanted
  const names = [...new Set(FAULT_VARIANTS.map(({ name }) => name))]
  throw new InputError(
    '--actions',
    `"${unknown}" is not an action.${didYouMean(unknown, names)}`,
    `use ${ALL}, or some of: ${names.join(', ')}`,
  )
}

export function variantRule(variant: FaultVariant, callee: Callee, more: Partial<Rule> = {}): Rule {
  const { target, action, searchWith } = variant
  const aim = findTarget(variant).aim?.(callee) ?? (callee.purpose && { purpose: callee.purpose })
  return ruleSchema.parse({ id: 'fault', target, ...aim, action, ...searchWith, ...more })
}

/** A tool itself can be tested only on `direct`, where the run has states. */
export function selectVariants(
  { scenario: { kind, model, spec }, runner }: PreparedScenario,
  actions: string[] | undefined,
  reference: Reference,
): Selection {
  const hasStates = reference.isDirect
  const whyNotOnServer = leftOutOfServer(reference)
  const wanted = actions ? readActions(actions) : [ALL]
  const onlyUseFiles = reference.baseline.record.events.flatMap((event) =>
    event.type === 'only-files' ? event.tool : [],
  )
  const calls = readTrace(reference.baseline).attempts.filter(isTool)
  const holdsTools =
    calls.length > 0 &&
    calls.every(
      ({ tool }) => !runner.unsupported({ ...ruleSchema.parse({ id: 'x', tool: 'x', action: 'overlap' }), tool }),
    )
  const isBlind = kind === 'script' && !model?.module
  function whyNot(variant: FaultVariant, callee: Callee): string | undefined {
    const rule = variantRule(variant, callee)
    const unsupported = runner.unsupported(rule)
    if (unsupported || actions) return unsupported
    const usual = variant.silent && isBlind ? 'a script cannot notice a wrong result' : variant.onRequest
    const own = runner.leftOut && !isBelowTools(variant) ? runner.leftOut(rule, variant.name, usual) : usual
    const isLocal = variant.stalls && !isBelowTools(variant) && onlyUseFiles.includes(callee.tool)
    const heldAtTools = variant.needs === 'overlap' && holdsTools
    const isHeldElsewhere = variant.isBeside && !hasStates && !isBelowTools(variant) && isModel(variant) === heldAtTools
    if (isHeldElsewhere && !own) return `the same is tried while ${isModel(variant) ? 'a tool' : 'the model'} is held`
    return own ?? (isLocal ? 'this tool only uses local files' : undefined) ?? whyNotOnServer(variant, callee)
  }
  const variants = FAULT_VARIANTS.filter(
    (variant) => (hasStates || !variant.testsTool?.only) && spellings(variant).some((name) => wanted.includes(name)),
  ).map((variant) => ({
    ...variant,
    ...(!hasStates && { testsTool: undefined }),
    ...(variant.searchFills === 'code' && {
      searchWith: { ...variant.searchWith, code: runner.timeoutCode ?? 'TIMEOUT' },
    }),
    // A client that doubles its waits tries again before twice this has passed, and so within the timeout.
    ...(variant.searchFills === 'outageMs' && {
      searchWith: { ...variant.searchWith, outageMs: Math.ceil(spec.timeout / 3) },
    }),
  }))
  const known = new Map<FaultVariant, Map<string, string | undefined>>(variants.map((variant) => [variant, new Map()]))
  const storage = storageByTool(reference)
  const lastCalls = new Set(
    [
      ...groupBy(
        readTrace(reference.baseline).attempts.filter(({ hasResult }) => hasResult),
        ({ tool }) => serverPrefix(tool),
      ).values(),
    ].map((calls) => calls.at(-1)!.id),
  )
  return {
    variants,
    applies: ({ onlyWith, isPerServer }, { id, tool }) =>
      (!onlyWith || !!storage.get(tool)?.has(onlyWith)) && (!isPerServer || lastCalls.has(id)),
    whyNot(variant, callee) {
      const reasons = known.get(variant)!
      const key = `${callee.service} ${callee.purpose} ${callee.tool}`
      if (!reasons.has(key)) reasons.set(key, whyNot(variant, callee))
      return reasons.get(key)
    },
    chosen: actions !== undefined,
  }
}

/** The agent calls tools, and no fault can keep any of them, or any request of theirs, from its work. */
export function toolsOutOfReach({ runner }: PreparedScenario, attempts: Attempt[]): boolean {
  const calls = attempts.filter((attempt) => !isModel(attempt) && !findTarget(attempt).endsUnseen)
  const takesNoError = ({ target, tool }: Attempt): boolean =>
    isTool({ target }) &&
    runner.unsupported({ ...ruleSchema.parse({ id: 'x', tool: 'x', action: 'error' }), tool }) !== undefined
  return calls.length > 0 && calls.every(takesNoError)
}
