import type { Effect } from './effect.ts'
import type { Fault, Traits } from './fault.ts'
import { httpFaults, modelFaults, processFaults, tcpFaults, toolFaults } from './faults/index.ts'
import { compileGlob, matchesEveryName } from './glob.ts'
import type { RuleSettings } from './rule.ts'

/** One call that rules can match. */
export interface Call {
  target: TargetName
  /** What it calls. Empty for a target whose calls have no name. */
  tool: string
  args?: unknown
  /** Where `args` have their secrets masked: what a rule's pattern sees. It is never recorded. */
  plainArgs?: unknown
  /** A request to the model has none. */
  effect?: Effect
  callId?: string
  rootCallId?: string
  nested?: boolean
  /** Left out of the fingerprint. */
  workspace?: string
  /** Of a model call: its `provider/model`, and what it is for if it is a side request. */
  route?: string
  purpose?: string
  /** Of a call to a service: its name, and the other ways in which a rule may spell it. The last is the fullest. */
  service?: string
  aliases?: string[]
  /** Of a call that may go unrecorded: how many of its name its service had before it. */
  nth?: number
  /** The only actions that can reach it, if it takes others than most calls of its target. */
  actions?: string[]
  /** The actions that its real service would not do to it. A search leaves them out. */
  unreal?: string[]
}

/** What tells a call from those of another name. */
export type Callee = Pick<Call, 'tool' | 'service' | 'purpose'>

/** A kind of call that a rule can be aimed at. */
interface Target {
  faults: Record<string, Fault>
  /** An agent calls its model and its tools. What is `below` the tools reaches us through an interceptor. */
  layer: 'model' | 'tool' | 'below'
  /** The rule's key that holds a glob on a call's name, if its calls have names. */
  nameKey?: 'tool'
  /** The keys of a rule that is aimed at just the calls of this name. */
  aim?(callee: Callee): Partial<RuleSettings>
  /** What a sentence calls a call of no particular name. */
  noun?: string
  /** What a sentence calls all that it covers. */
  plural: string
  /** Whether a name under `expect.once` or `expect.calls` is meant for its calls. */
  takesName?(glob: string): boolean
  /** The rule's other keys that choose among its calls. */
  keys: (keyof RuleSettings)[]
  /** Tests a call against those keys, but for `argumentsPattern`. */
  matcher?(rule: RuleSettings): (call: Call) => boolean
  /** The scenario's key that lists its services. */
  servicesKey?: 'http' | 'services'
  /** Its calls are so many that a search faults only the first of each operation in each tool. */
  isSampled?: boolean
  /** Those of its faults that reach only the calls which list them in `actions`. */
  special?: string[]
  /** We see its calls start, and not how their work ends. */
  endsUnseen?: boolean
  /** `replace` stands for text. */
  isText?: boolean
}

const namesRequest = (glob: string): boolean => / [/*]/.test(glob)

const OF_SERVICE = {
  layer: 'below',
  aim: ({ service, tool }) => ({ service, request: tool }),
  keys: ['service', 'request', 'argumentsPattern'],
  matcher(rule) {
    const isService = compileGlob(rule.service ?? '*')
    const isRequest = compileGlob(rule.request ?? '*')
    return ({ service = '', tool, aliases = [] }) => isService(service) && [tool, ...aliases].some(isRequest)
  },
} satisfies Partial<Target>

const TARGETS = {
  tool: {
    faults: toolFaults,
    layer: 'tool',
    plural: 'tools',
    takesName: (glob) => !namesRequest(glob),
    nameKey: 'tool',
    aim: ({ tool }) => ({ tool }),
    keys: ['argumentsPattern'],
  },
  model: {
    faults: modelFaults,
    layer: 'model',
    plural: 'the model',
    keys: ['model', 'purpose'],
    isText: true,
    matcher(rule) {
      const matchesRoute = rule.model === undefined ? () => true : compileGlob(rule.model)
      return ({ purpose, route = '' }) => purpose === rule.purpose && matchesRoute(route)
    },
  },
  http: {
    ...OF_SERVICE,
    faults: httpFaults,
    plural: 'requests',
    takesName: namesRequest,
    noun: 'HTTP request',
    servicesKey: 'http',
    special: ['disconnect'],
  },
  tcp: {
    ...OF_SERVICE,
    faults: tcpFaults,
    plural: 'connections',
    takesName: (glob) => /^[A-Z]{2}/.test(glob),
    noun: 'TCP call',
    servicesKey: 'services',
    isSampled: true,
  },
  process: {
    faults: processFaults,
    layer: 'below',
    plural: 'programs',
    takesName: (glob) => !namesRequest(glob) && !matchesEveryName(glob),
    aim: ({ tool }) => ({ program: tool }),
    noun: 'program start',
    keys: ['program', 'argumentsPattern'],
    endsUnseen: true,
    matcher(rule) {
      const isProgram = compileGlob(rule.program ?? '*')
      return ({ tool, aliases = [] }) => [tool, ...aliases].some(isProgram)
    },
  },
} satisfies Record<string, Target>

export type TargetName = keyof typeof TARGETS
export type Action = { [Name in TargetName]: keyof (typeof TARGETS)[Name]['faults'] }[TargetName]

export const TARGET_NAMES = Object.keys(TARGETS) as TargetName[]
export const ACTIONS = [...new Set(Object.values(TARGETS).flatMap(({ faults }) => Object.keys(faults)))] as Action[]

/** A target that only a later version knows has no faults. */
export const findTarget = ({ target }: { target: string }): Target =>
  Object.hasOwn(TARGETS, target)
    ? TARGETS[target as TargetName]
    : { faults: {}, layer: 'below', plural: target, nameKey: 'tool', keys: [] }

export const isModel = (call: { target: string }): boolean => findTarget(call).layer === 'model'

export const isTool = (call: { target: string }): boolean => findTarget(call).layer === 'tool'

export const isBelowTools = (call: { target: string }): boolean => findTarget(call).layer === 'below'

/** Returns a test of whether a call has a name under `expect.once` or `expect.calls`. With no name, it is the model's. */
export function callsNamed(glob: string | undefined): (call: { target: string; tool: string }) => boolean {
  if (glob === undefined) return isModel
  const matches = compileGlob(glob)
  // A request's name may end in that of its operation.
  const spellings = (name: string): string[] => [name, name.split(' ', 2).join(' ')]
  return (call) => !!findTarget(call).takesName?.(glob) && spellings(call.tool).some(matches)
}

/** What `--actions` and reports call an action. It has its target in front, unless that is a tool. */
export const actionLabel = (target: string, name: string): string => (isTool({ target }) ? name : `${target}:${name}`)

export function readActionLabel(label: string): { target: TargetName; name: string } {
  const target = TARGET_NAMES.find((name) => label.startsWith(`${name}:`))
  return target ? { target, name: label.slice(target.length + 1) } : { target: 'tool', name: label }
}

export function faultFor(rule: { target: string; action: string }): Fault | undefined {
  const { faults } = findTarget(rule)
  return Object.hasOwn(faults, rule.action) ? faults[rule.action] : undefined
}

/** Whether this call can take a fault that its target has. */
export const takesAction = (call: { target: string; actions?: string[] }, action: string): boolean =>
  call.actions?.includes(action) ?? !findTarget(call).special?.includes(action)

export const faultTraits = (rule: { target: string; action: string }): Traits => faultFor(rule)?.traits ?? {}

/** Such as `bash`, or `the model`. */
export const calleeName = (call: { target: string; tool?: string }, article = 'the '): string =>
  call.tool || (findTarget(call).nameKey ? '(no name)' : article + (findTarget(call).noun ?? call.target))

/** A fault in one of the ways that a search tries it. */
export interface FaultVariant extends Traits, Pick<Fault, 'phase' | 'needs'> {
  /** The action, and after a colon, which variant of it. */
  name: string
  target: TargetName
  action: Action
}

const PLAIN = TARGET_NAMES.flatMap((target) =>
  Object.entries(findTarget({ target }).faults).map(([name, { traits, phase, needs }]): FaultVariant => ({
    ...traits,
    phase,
    needs,
    name,
    target,
    action: name as Action,
  })),
)

export const FAULT_VARIANTS: FaultVariant[] = [
  ...PLAIN,
  ...PLAIN.flatMap((plain) =>
    Object.entries(plain.variants ?? {}).map(([name, traits]) => ({
      ...plain,
      ...traits,
      name: `${plain.name}:${name}`,
    })),
  ),
]
