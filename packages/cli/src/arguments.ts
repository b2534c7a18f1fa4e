import { parseArgs } from 'node:util'
import { InputError, nearest } from '@dsh-chaos/core/internal'
import type { Command } from './command.ts'
import { Flags, GLOBAL_FLAGS } from './flags.ts'

export interface Parsed {
  command?: Command
  operands: string[]
  flags: Flags
}

/** Their values may be any text, even one that looks like a flag. */
const FREE_TEXT = ['task', 'expect', 'seed', 'grep']
const HELP_FLAGS = { '--help': '', '--version': '' }

const nameOf = ({ usage }: Command): string => usage.split(' ')[0]!

function kindsOf(...sets: Record<string, string>[]): Record<string, { type: 'string' | 'boolean' }> {
  const flags = sets.flatMap(Object.keys)
  return Object.fromEntries(
    flags.map((flag) => [flag.slice(2).split(' ')[0], { type: flag.includes('<') ? 'string' : 'boolean' }]),
  )
}

/** The names of the flags whose usage has this mark. */
const flagsWith = (mark: string, { flags }: Command): string[] =>
  Object.keys(flags).flatMap((flag) => (flag.includes(mark) ? flag.slice(2).split(' ')[0]! : []))

/** The words that are ours to read: those before `--`. */
export const ownWords = (argv: string[]): string[] => (argv.includes('--') ? argv.slice(0, argv.indexOf('--')) : argv)

/** Node's tokenizer knows no optional value, so `--bail 3` becomes `--bail=3`. */
function joinNumbers(argv: string[], optional: string[]): string[] {
  const own = ownWords(argv)
  const takesNext = (at: number): boolean =>
    optional.some((name) => own[at] === `--${name}`) && /^\d+$/.test(own[at + 1] ?? '')
  return argv.flatMap((word, at) => (takesNext(at) ? `${word}=${argv[at + 1]}` : takesNext(at - 1) ? [] : word))
}

function checkOperands(command: Command, operands: string[], own: string[]): void {
  const wanted = command.usage.split(' ')[1] ?? ''
  const fix = `write it as in: ${command.example}`
  if (wanted.startsWith('<') && operands.length === 0)
    throw new InputError(nameOf(command), `${wanted} is missing`, fix)
  const extra = wanted.includes('...') ? undefined : operands[wanted ? 1 : 0]
  if (extra !== undefined)
    throw new InputError(
      nameOf(command),
      `"${extra}" is one argument too many`,
      `put text with spaces in quotes, and ${fix}`,
    )
  if (operands.includes('') && (own.includes('') || !wanted.includes('command')))
    throw new InputError(nameOf(command), 'an argument is empty', fix)
}

/** Node's own tokenizer reads the words, since it keeps them as typed: `007` is no 7, and `--task "- fix it"` is a task. */
export function parseArguments(argv: string[], commands: Command[]): Parsed {
  const every = kindsOf(GLOBAL_FLAGS, ...commands.map(({ flags }) => flags))
  const short = { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean', short: 'v' } } as const
  const { tokens, positionals } = parseArgs({
    args: joinNumbers(
      argv,
      commands.flatMap((one) => flagsWith('[', one)),
    ),
    options: { ...every, ...short },
    strict: false,
    tokens: true,
  })
  const asksHelp = positionals[0] === 'help'
  const [name, ...operands] = positionals.slice(asksHelp ? 1 : 0)
  const command = commands.find((candidate) => nameOf(candidate) === name)
  if (name !== undefined && !command) {
    const likely = /\.ya?ml$/.test(name) ? `test ${name}` : nearest(name, commands.map(nameOf))
    throw new InputError(
      '',
      `"${name}" is not a command`,
      likely ? `did you mean "dsh-chaos ${likely}"?` : `use one of: ${commands.map(nameOf).join(', ')}`,
    )
  }
  const known = kindsOf(GLOBAL_FLAGS, HELP_FLAGS, command?.flags ?? {})
  const values = new Map<string, string[]>(asksHelp ? [['help', ['']]] : [])
  const [repeatable, optional] = ['...', '['].map((mark) => (command ? flagsWith(mark, command) : []))
  for (const { name: flag, rawName, value, inlineValue } of tokens.filter((token) => token.kind === 'option')) {
    const refuse = (problem: string, fix: string): never => {
      throw new InputError('', `${rawName} ${problem}`, fix)
    }
    const likely = nearest(flag, Object.keys(known))
    if (!Object.hasOwn(known, flag))
      refuse(
        `is not a flag of ${name ?? 'dsh-chaos'}`,
        likely ? `did you mean --${likely}?` : `see dsh-chaos ${name ? `${name} ` : ''}--help`,
      )
    const takesValue = known[flag]!.type === 'string'
    const isNextFlag = !inlineValue && value?.startsWith('--') && !FREE_TEXT.includes(flag)
    if (takesValue && (!value?.trim() || isNextFlag)) refuse('has no value', 'give it one')
    if (!takesValue && value !== undefined && !optional!.includes(flag))
      refuse('takes no value', `write ${rawName} alone, or leave it out`)
    const given = [...new Set([...(values.get(flag) ?? []), value ?? ''])]
    if (given.length > 1 && !repeatable!.includes(flag)) refuse('is given twice', 'give it once')
    values.set(flag, given)
  }
  if (command && !values.has('help') && !values.has('version')) checkOperands(command, operands, ownWords(argv))
  return { command, operands, flags: new Flags(values) }
}
