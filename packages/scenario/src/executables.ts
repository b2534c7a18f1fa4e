import { accessSync, constants, realpathSync, statSync } from 'node:fs'
import { basename, delimiter, resolve } from 'node:path'
import { compileGlob, didYouMean, InputError, findTarget, type Source } from '@dsh-chaos/core/internal'
import type { ScenarioSpec } from '@dsh-chaos/report-schema/internal'
import { existingPath, fillIn } from './paths.ts'
import type { Program } from './scenario.ts'

function canRun(file: string): boolean {
  try {
    accessSync(file, constants.X_OK)
    return statSync(file).isFile()
  } catch {
    return false
  }
}

/** The scenario's `programs`. A name is looked for on its own PATH, with the workspace's source for `{{cwd}}`. */
export function programsOf(spec: ScenarioSpec, base: { dir: string; source: Source }, from = base.dir): Program[] {
  const { dir, source } = base
  const path = fillIn(fillIn(spec.env.PATH ?? process.env.PATH ?? '', 'dir', dir), 'cwd', from)
  const programs = spec.programs.map((written, at): Program => {
    const where = source.locate(['programs', at])
    const file = written.includes('/')
      ? existingPath(base, fillIn(written, 'cwd', from), ['programs', at], 'file')
      : path
          .split(delimiter)
          .map((folder) => resolve(from, folder, written))
          .find(canRun)
    if (!file)
      throw new InputError(where, `${written} is not on PATH`, `install it, or give a path such as ./${written}`)
    if (!canRun(file))
      throw new InputError(where, `${written} is not executable`, 'run `chmod +x` on it, and start it by its own path')
    return { name: basename(written), written, file: realpathSync(file) }
  })
  const twice = programs.findIndex(({ file }, at) => programs.slice(0, at).some((other) => other.file === file))
  if (twice >= 0)
    throw new InputError(source.locate(['programs', twice]), 'an earlier entry is the same file', 'remove it')
  const names = programs.map(({ name }) => name)
  for (const [at, { target, program = '*' }] of spec.rules.entries()) {
    if (!findTarget({ target }).keys.includes('program') || [...names, ...spec.programs].some(compileGlob(program)))
      continue
    const problem = `"${program}" matches nothing under \`programs\`.${didYouMean(program, names)}`
    throw new InputError(source.locate(['rules', at, 'program']), problem, 'list it there, as in `programs: [git]`')
  }
  return programs
}
