import { existsSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path'
import { parseJson } from '@dsh-chaos/core/internal'
import { parse, type Word } from 'unbash'

const CODE = /\.([cm]?[jt]s|py|rb|php|jar|sh|dll)$/

export interface Portable {
  command: string
  /** It names data or folders here, of which each run needs a copy. */
  needsCopy: boolean
}

/** The program that `npx NAME` runs from `folder`, if the project has it. From a workspace, npx would not see it. */
function installedProgram(name: string, folder: string): string | undefined {
  const modules = join(folder, 'node_modules')
  const manifest = join(modules, name, 'package.json')
  const { bin } = Object(existsSync(manifest) && parseJson(readFileSync(manifest))) as { bin?: unknown }
  const bins = typeof bin === 'object' && bin ? Object.keys(bin) : []
  const program = join(modules, '.bin', bins.length === 1 ? bins[0]! : basename(name))
  if ((bin || !name.includes('/')) && existsSync(program)) return program
  return dirname(folder) === folder ? undefined : installedProgram(name, dirname(folder))
}

/**
 * A command as typed in `cwd`, made to work from a run's workspace, for a scenario in `dir`. Only programs are pointed
 * at where they are: a path to data must not lead to the user's own.
 */
export function portableCommand(command: string, cwd: string, dir: string): Portable {
  const isHere = ({ value }: { value: string }): boolean =>
    value !== '' && !isAbsolute(value) && existsSync(resolve(cwd, value))
  const [statement, ...others] = parse(command).commands
  const simple = statement?.command
  if (simple?.type !== 'Command' || !simple.name || others.length > 0)
    return { command, needsCopy: command.split(/[\s;&|<>()'"=]+/).some((value) => isHere({ value })) }
  const { name } = simple
  const args = simple.args.filter((arg) => arg.type === 'Word')
  const isCode = (word: Word): boolean =>
    isHere(word) && statSync(resolve(cwd, word.value)).isFile() && (word === name ? /\// : CODE).test(word.value)

  // As in `--vault work={{cwd}}`.
  const isData = (word: Word): boolean =>
    word.value.endsWith('{{cwd}}') || (isHere({ value: word.value.split('=').at(-1)! }) && !isCode(word))

  const edits = [name, ...args].filter(isCode).map(({ pos, end, value }) => ({ pos, end, path: resolve(cwd, value) }))
  const wanted = name.value === 'npx' ? args.find(({ value }) => value !== '-y' && value !== '--yes') : undefined
  const installed = wanted && !isHere(wanted) && installedProgram(wanted.value, cwd)
  if (installed) edits.unshift({ pos: name.pos, end: wanted.end, path: installed })
  const rewritten = edits.reduceRight(
    (text, { pos, end, path }) =>
      `${text.slice(0, pos)}"{{dir}}/${relative(dir, path).replace(/["$`\\]/g, '\\$&')}"${text.slice(end)}`,
    command,
  )
  return { command: rewritten, needsCopy: args.some(isData) }
}
