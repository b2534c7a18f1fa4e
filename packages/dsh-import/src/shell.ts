// What a recorded shell command plainly does. Whatever is not plain counts as a write.
import { argsOf, descendants, nameOf } from '@dsh-chaos/scenario/internal'
import { parse, type Command, type SyntaxNode } from 'unbash'

const READING_PROGRAMS =
  /^(cat|cd|cut|date|df|diff|du|echo|exit|false|file|find|grep|head|jq|ls|nl|printf|pwd|rg|sleep|sort|stat|tail|test|\[|tr|true|wc|which|whoami)$/
const READING_GIT = /^(status|log|diff|show|grep|ls-files|rev-parse)$/
/** The options with which a reading program writes after all, or starts another. */
const WRITING_OPTIONS: Record<string, RegExp> = {
  find: /^-(delete|exec|ok|fprint|fls)/,
  sort: /^(-\w*o|--output|--compress)/,
  git: /^(--output|-O|--open)/,
  rg: /^--pre/,
  date: /^(-s|--set)/,
}
const NETWORK_PROGRAMS = /^(curl|wget|ssh|scp|rsync|sudo|docker|kubectl|psql|mysql|aws|gcloud)$/
const NETWORK_SUBCOMMANDS: Record<string, RegExp> = { git: /^(push|pull|fetch|clone)$/, npm: /^publish$/ }
/** These run the words that follow them. */
const LAUNCHERS = /^(env|xargs|timeout|nohup|nice|command|exec|bash|sh|eval)$/
const OUTSIDE_PATH = /^(\/(?!dev\/(null|std)|\/)[\w.-]|~(\/|$)|\$\{?HOME\b|(\{\{cwd\}\}\/)?\.\.(\/|$))/
const MAX_PLACE = 80

const nodesOf = (command: string): SyntaxNode[] => descendants(parse(command))

/** `sed -n` with one script that only prints lines by number. */
const printsLines = ([option, script = '', ...files]: string[]): boolean =>
  option === '-n' && /^[\d,$;p\s]+$/.test(script) && !files.some((file) => file.startsWith('-'))

function programReads(command: Command): boolean {
  const name = nameOf(command)
  const args = argsOf(command)
  if (name === 'sed') return printsLines(args)
  const reads = name === 'git' ? READING_GIT.test(args[0] ?? '') : !command.name || READING_PROGRAMS.test(name)
  return reads && !args.some((arg) => WRITING_OPTIONS[name]?.test(arg))
}

function nodeReads(node: SyntaxNode): boolean {
  if (node.type === 'Command') return programReads(node)
  if (node.type === 'Script') return !node.errors?.length
  if (node.type !== 'Redirect') return node.type !== 'Function'
  const target = node.target?.value ?? ''
  if (node.operator === '>&') return /^(\d+|-)$/.test(target)
  return !node.operator.includes('>') || /^\/dev\/(null|stdout|stderr)$/.test(target)
}

export const commandReads = (command: string): boolean => nodesOf(command).every(nodeReads)

/** Where a path or a URL leads, if that is outside the workspace. */
export function placeOutside(text: string): string | undefined {
  if (/\bhttps?:\/\//.test(text)) return 'a URL'
  return text
    .split(/[=:]/)
    .find((piece) => OUTSIDE_PATH.test(piece))
    ?.slice(0, MAX_PLACE)
}

function networkProgram([name = '', ...args]: string[]): string | undefined {
  const program = name.split('/').at(-1)!
  if (NETWORK_PROGRAMS.test(program)) return program
  const subcommand =
    Object.hasOwn(NETWORK_SUBCOMMANDS, program) && args.find((arg) => NETWORK_SUBCOMMANDS[program]!.test(arg))
  return subcommand ? `${program} ${subcommand}` : undefined
}

function programReach(command: Command): string | undefined {
  const name = nameOf(command)
  const args = argsOf(command)
  if (!LAUNCHERS.test(name)) return networkProgram([name, ...args])
  // A word with a space in it may be a whole script, as for `sh -c`.
  return args.map((arg, at) => (/\s/.test(arg) ? commandReach(arg) : networkProgram(args.slice(at)))).find(Boolean)
}

/** The first program or place by which a command reaches outside the workspace. */
export function commandReach(command: string): string | undefined {
  const nodes = nodesOf(command)
  const programs = nodes.flatMap((node) => (node.type === 'Command' && programReach(node)) || [])
  const places = nodes.flatMap((node) => (node.type === 'Word' && placeOutside(node.value)) || [])
  return programs[0] ?? places[0]
}
