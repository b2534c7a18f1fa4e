// Python and Node compile their libraries as they start, and a sandbox would drop the result after every run.
import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { attempt } from '@dsh-chaos/core/internal'
import { cacheFolder } from './cache.ts'

const bytecodeFolder = (): string => join(cacheFolder(), 'bytecode')

/** Where Python keeps the bytecode of the files in this folder. */
export const bytecodeOf = (folder: string): string => join(bytecodeFolder(), folder)

export interface ProgramCaches {
  env: Record<string, string>
  /** The runs really write to these. */
  folders: string[]
}

/** `scratch` lasts for one command. `settings` are the scenario's commands and variables. `source` is what its workspace copies. */
export function programCaches(scratch: string, settings: string[], source: string | undefined): ProgramCaches {
  // With a folder of ours, Python ignores the bytecode that it has, and so must be free to write more.
  const writesNoBytecode = settings.some((text) => /PYTHONDONTWRITEBYTECODE|python[\d.]* +-\w*B/.test(text))
  const folders = {
    PYTHONPYCACHEPREFIX: !writesNoBytecode && bytecodeFolder(),
    // Node knows a module by its path, and a copy of the workspace has a new one in each run.
    NODE_COMPILE_CACHE: !(source && existsSync(join(source, 'node_modules'))) && join(scratch, 'node-compile-cache'),
  }
  const usable = Object.entries(folders).flatMap(([name, folder]): [string, string][] =>
    folder && !process.env[name] && attempt(() => mkdirSync(folder, { recursive: true }) ?? folder)
      ? [[name, folder]]
      : [],
  )
  const env = Object.fromEntries(usable)
  // Many images set this to keep bytecode out of the user's folders, which our folder does as well.
  if (env.PYTHONPYCACHEPREFIX) env.PYTHONDONTWRITEBYTECODE = ''
  return { env, folders: usable.map(([, folder]) => folder) }
}

/** Lets each copy of a virtual environment use the bytecode of its original. */
export function shareBytecode(source: string, copy: string): void {
  for (const name of readdirSync(source).filter((entry) => existsSync(join(source, entry, 'pyvenv.cfg')))) {
    const [original, link] = [source, copy].map((folder) => bytecodeOf(join(folder, name))) as [string, string]
    for (const folder of [original, dirname(link)]) attempt(() => mkdirSync(folder, { recursive: true }))
    attempt(() => symlinkSync(original, link))
  }
}
