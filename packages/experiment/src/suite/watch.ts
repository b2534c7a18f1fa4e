import { existsSync, readFileSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { hashText, HostError, InputError } from '@dsh-chaos/core/internal'
import { DEFAULT_OUTPUT, fillIn, isInside, type Scenario } from '@dsh-chaos/scenario/internal'
import type { SuiteOptions } from '../types.ts'
import type { Member } from './select.ts'
import { createWatcher } from './watcher.ts'

const SCENARIO = /\.chaos\.ya?ml$/
const SOURCE = /\.([cm]?[jt]sx?|py|rb|go|rs|sh|ya?ml)$/

export interface Watched {
  /** The files, folders and globs that were named. */
  paths: string[]
  /** Reads the suite as it is now. */
  select(isFirst: boolean): Member[]
  run(members: Member[]): Promise<void>
  /** Receives what the watch has to say between runs. */
  say: (problem: string, fix?: string) => void
}

/** Its folder stands for whatever its commands and plugins load. */
function inputsOf({ file, dir, spec, workspace, model }: Scenario): string[] {
  const plugins = spec.plugins.map((plugin) => (typeof plugin === 'string' ? plugin : plugin.path))
  const named = fillIn([...plugins, ...spec.patches], 'dir', dir).map((path) => resolve(dir, path))
  return [dir, resolve(file), ...named, workspace?.from, model?.module].filter((path) => path !== undefined)
}

function affects(changed: string, { scenario }: Member): boolean {
  if (SCENARIO.test(changed)) return changed === resolve(scenario.file)
  return inputsOf(scenario).some((input) => isInside(input, changed))
}

/** Runs a suite, and then the scenarios that each change affects. It ends only by rejecting, as when `signal` aborts. */
export async function watchSuite(suite: Watched, { output = DEFAULT_OUTPUT, signal }: SuiteOptions): Promise<never> {
  const { say } = suite
  const watcher = createWatcher(output, signal, say)
  const contents = new Map<string, string>()

  /** A run may itself write beside its scenario, and must not start the next for ever. */
  function isEditDuringRun(file: string): boolean {
    if (!SOURCE.test(file) || !statSync(file, { throwIfNoEntry: false })?.isFile()) return false
    const before = contents.get(file)
    const now = hashText(readFileSync(file, 'utf8'))
    contents.set(file, now)
    return before !== now
  }

  /** Gives the edits that were made meanwhile. */
  async function run(all: Member[], members: Member[]): Promise<string[]> {
    await watcher.add(all.flatMap(({ scenario }) => inputsOf(scenario)))
    if (members.length === 0) return []
    await suite.run(members)
    return settle()
  }

  async function settle(): Promise<string[]> {
    const edits = (await watcher.take()).filter(isEditDuringRun)
    if (edits.length > 0) return edits
    say('Watching for changes. Press Ctrl-C to stop.')
    return (await watcher.take()).filter(isEditDuringRun)
  }

  try {
    const first = suite.select(true)
    await watcher.add(
      (suite.paths.length > 0 ? suite.paths : ['.']).map((path) => resolve(existsSync(path) ? path : '.')),
    )
    let edits = await run(suite.select(false), first)
    // Kept until they have been run, which a mistake in a scenario can put off.
    let changed: string[] = []
    for (;;) {
      changed.push(...(edits.length > 0 ? edits : await watcher.next()))
      for (const file of changed) isEditDuringRun(file)
      try {
        const all = suite.select(false)
        edits = await run(
          all,
          all.filter((member) => changed.some((file) => affects(file, member))),
        )
        changed = []
      } catch (error) {
        if (!(error instanceof InputError || error instanceof HostError)) throw error
        say(error.problem.message, error.problem.fix)
        edits = await settle()
      }
    }
  } finally {
    await watcher.close()
  }
}
