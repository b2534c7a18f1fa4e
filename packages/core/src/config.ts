import * as z from 'zod'
import { matchesEveryName } from './glob.ts'
import { parseDuration } from './input/duration.ts'
import { validate, type Path } from './input/validate.ts'
import { ACTIONS, faultFor, isBelowTools, TARGET_NAMES, findTarget } from './targets.ts'
import type { ChaosConfig, Rule } from './types.ts'

export const MAX_RULES = 10_000
const MAX_TIMER_MS = 2 ** 31 - 1
/** Keys that mean something only to the faults that list them in `takes`. */
const FAULT_KEYS = [
  'exitCode',
  'replace',
  'status',
  'retryAfterMs',
  'headers',
  'json',
  'text',
  'part',
  'at',
  'how',
  'bytes',
  'landsAfter',
  'ahead',
  'atWrite',
  'real',
  'outageMs',
  'file',
] as const
const EMBEDDING_ACTIONS = ['error', 'delay', 'hang']
const DELAY_MS = 1000
const MAX_FLOOD_BYTES = 64 * 1024 * 1024

export function refuse(context: z.RefinementCtx, path: Path, message: string, fix: string): void {
  context.addIssue({ code: 'custom', path: [...path], message, params: { fix } })
}

export const duration = z.union([z.number(), z.string()]).transform((value, context) => {
  const ms = parseDuration(value)
  if (ms !== undefined && ms <= MAX_TIMER_MS) return ms
  refuse(context, [], `is "${value}", which is not a duration of up to 24 days`, 'write it as 500ms, 30s or 2m')
  return z.NEVER
})

export const regexSource = z
  .string()
  .min(1)
  .max(1024)
  .superRefine((source, context) => {
    try {
      new RegExp(source).test('')
    } catch (error) {
      const reason = (error as Error).message.split(': ').at(-1)
      refuse(
        context,
        [],
        `is not a valid regex: ${reason}`,
        'put a backslash before any of ( ) [ ] * + ? meant as text',
      )
    }
  })

export const httpHeaders = z.record(
  z.string().regex(/^[\w-]+$/),
  z.string().regex(/^[ -~]*$/, 'write one line of ASCII'),
)

const wording = z.enum(['chaos', 'realistic'])
const CHANCE = 'write a fraction: 0.3 hits 30% of matching calls'

const ruleFields = z.strictObject({
  id: z.string().regex(/^[A-Za-z0-9._-]{1,64}$/, 'use 1 to 64 letters, digits, dots, underscores and hyphens'),
  target: z.enum(TARGET_NAMES).default('tool'),
  tool: z.string().min(1).max(256).optional().describe("Glob on the tool's name: * and ?"),
  service: z.string().min(1).max(256).optional().describe('Glob on the name of a service under `http` or `services`'),
  request: z
    .string()
    .min(1)
    .max(512)
    .optional()
    .describe('Glob on a request, statement or command, as in POST /refunds* or COMMIT'),
  program: z.string().min(1).max(256).optional().describe('Glob on a program under `programs`'),
  action: z.enum(ACTIONS),
  scope: z.enum(['all', 'root', 'nested']).default('all'),
  argumentsPattern: regexSource.optional().describe('Regex over the arguments as key-sorted JSON'),
  afterMatches: z.int().min(0).default(0),
  every: z.int().min(1).default(1),
  probability: z.number(CHANCE).min(0, CHANCE).max(1, CHANCE).default(1),
  maxInjections: z.union([z.int().min(1), z.literal('unlimited')]).optional(),
  delayMs: duration.optional().describe('Default: 1s, or for terminate 10s'),
  message: z.string().max(10_000).optional(),
  code: z.string().min(1).max(200).nullable().optional(),
  optional: z.boolean().default(false),
  wording: wording.optional(),
  exitCode: z
    .int()
    .min(1)
    .max(255)
    .optional()
    .describe('error and lose-result on bash, or error on a program: fail as a command does'),
  replace: z.unknown().optional().describe("corrupt: a tool's value, or the text of a model's damaged part"),
  status: z.int().min(200).max(599).optional().describe('On the model or on http: the HTTP status'),
  retryAfterMs: duration.optional().describe('On the model or on http: the Retry-After'),
  headers: httpHeaders.optional().describe("error on http: the reply's headers"),
  json: z.unknown().optional().describe("error on http: the reply's body. Default: an error in the service's format"),
  text: z.string().max(100_000).optional().describe('The same, as text'),
  part: z.enum(['arguments', 'id', 'name']).optional().describe('corrupt on the model: what is damaged'),
  at: z.enum(['start', 'middle', 'end']).optional().describe('How much of the work or the reply comes first'),
  how: z
    .enum(['close', 'reset', 'error'])
    .optional()
    .describe('cut: how the stream ends. error on http or tcp: reset gives no reply'),
  model: z.string().min(1).max(256).optional().describe("Glob on a model request's provider/model"),
  purpose: z
    .enum(['compaction', 'title', 'embedding'])
    .optional()
    .describe('Fault this side request instead of the loop'),
  bytes: z.int().min(1).max(MAX_FLOOD_BYTES).optional().describe('flood: the size of the result'),
  landsAfter: z.int().min(1).optional().describe('late-commit: the work happens after this many more calls'),
  ahead: z
    .int()
    .min(0)
    .max(1000)
    .optional()
    .describe('overlap: with the call this far ahead in the script; 0 is itself'),
  atWrite: z.int().min(1).optional().describe("disconnect: at this one of the call's writes to files"),
  real: z.boolean().optional().describe('disk-full: only a write that needs a new block fails'),
  outageMs: duration
    .optional()
    .describe('error: all calls to that model or service then fail, for this long or until the turn ends'),
  file: z.string().min(1).max(4096).optional().describe('read-error and locked: a path from the workspace'),
})

function aimingKeys(target: string): (keyof Rule)[] {
  const { nameKey, keys } = findTarget({ target })
  return nameKey ? [nameKey, ...keys] : keys
}

function checkRule(rule: z.output<typeof ruleFields>, context: z.RefinementCtx): void {
  const fault = faultFor(rule)
  const { faults, nameKey, isText } = findTarget(rule)
  const aimed = rule.target === 'http' ? 'an HTTP request' : `a ${rule.target}`
  if (!fault) {
    const actions = Object.keys(faults).join(', ')
    const fix = `change \`target\`, or use one of: ${actions}`
    return refuse(context, ['action'], `"${rule.action}" does not apply to ${aimed}`, fix)
  }
  if (nameKey && rule[nameKey] === undefined) {
    refuse(
      context,
      [nameKey],
      'is missing',
      `name the ${nameKey}, as in \`${nameKey}: bash\`, or write \`target: model\``,
    )
  }
  for (const key of ['tool', 'model', 'service', 'request', 'program'] as const) {
    if ((rule[key]?.match(/\*+/g)?.length ?? 0) > 6) refuse(context, [key], 'has more than 6 stars', 'use fewer')
  }
  if (isText && rule.replace !== undefined && typeof rule.replace !== 'string') {
    refuse(context, ['replace'], `must be text, for a ${rule.target}'s reply`, 'put it in quotes')
  }
  const unused = [
    ...FAULT_KEYS.filter((key) => !fault.takes?.includes(key)),
    ...[...new Set(TARGET_NAMES.flatMap(aimingKeys))].filter((key) => !aimingKeys(rule.target).includes(key)),
  ]
  for (const key of unused.filter((name) => rule[name] !== undefined)) {
    refuse(context, [key], `means nothing to "${rule.action}" on ${aimed}`, 'remove it')
  }
  const ofReply = (['status', 'headers', 'json', 'text'] as const).find((key) => rule[key] !== undefined)
  if (rule.target === 'http' && rule.how && rule.how !== 'error' && ofReply)
    refuse(context, [ofReply], `cannot go with \`how: ${rule.how}\`, which gives no reply`, 'remove one of them')
  if (rule.json !== undefined && rule.text !== undefined)
    refuse(context, ['text'], 'cannot go with `json`', 'remove one of them')
  if ((rule.status ?? 400) < 400 && !fault.takes?.includes('text'))
    refuse(context, ['status'], `is ${rule.status}, which only \`error\` on http can give`, 'use one from 400 to 599')
  if (rule.purpose === 'embedding' && !EMBEDDING_ACTIONS.includes(rule.action))
    refuse(
      context,
      ['action'],
      `"${rule.action}" does not apply to embeddings`,
      `use one of: ${EMBEDDING_ACTIONS.join(', ')}`,
    )
  if (rule.atWrite !== undefined && rule.at !== undefined)
    refuse(context, ['atWrite'], 'cannot go with `at`', 'remove one of them')
  if (rule.exitCode !== undefined && rule.code !== undefined) {
    refuse(context, ['code'], 'cannot go with exitCode: a command that exits has no error code', 'remove one of them')
  }
}

export const ruleSchema = ruleFields
  .superRefine(checkRule)
  .transform((rule) => ({ ...rule, delayMs: rule.delayMs ?? faultFor(rule)?.delayMs ?? DELAY_MS }))

/** The keys that a scenario shares with the bundle's config. */
export const injectionFields = {
  seed: z.string().default('dsh-tool-chaos'),
  allowGlobalWildcard: z.boolean().default(false),
  rules: z.array(ruleSchema).max(MAX_RULES, 'keep to 10,000 rules').default([]),
}

export function checkRules(config: Pick<ChaosConfig, 'rules' | 'allowGlobalWildcard'>, context: z.RefinementCtx): void {
  const ids = new Set<string>()
  for (const [at, { id, tool }] of config.rules.entries()) {
    if (ids.has(id)) refuse(context, ['rules', at, 'id'], `"${id}" is a duplicate`, 'give each rule an id of its own')
    ids.add(id)
    if (tool !== undefined && matchesEveryName(tool) && !config.allowGlobalWildcard) {
      const fix = 'name a tool, or set `allowGlobalWildcard: true`'
      refuse(context, ['rules', at, 'tool'], `"${tool}" matches every tool`, fix)
    }
  }
}

export const configSchema = z
  .strictObject({
    enabled: z.boolean().default(false),
    dryRun: z.boolean().default(true),
    wording: wording.default('chaos'),
    ...injectionFields,
  })
  .superRefine(checkRules)
  .superRefine(({ rules }, context) => {
    for (const [at, rule] of rules.entries()) {
      if (isBelowTools(rule))
        refuse(context, ['rules', at, 'target'], `"${rule.target}" works only in a scenario`, 'use `dsh-chaos test`')
    }
  })

export function parseConfig(input: unknown): ChaosConfig {
  return validate(configSchema, input ?? {}, { locate: () => 'dsh-tool-chaos' })
}
