// The commands that do the same again, from the same folder. Each is empty for a scenario that has no file.
import { shellCommand } from '@dsh-chaos/core/internal'
import { shortPath, type Scenario } from '@dsh-chaos/scenario/internal'
import type { ExploreOptions, Options, TestOptions } from '../types.ts'

type Flags = Record<string, string | number | boolean | undefined>

function repeatCommand(command: string, file: string, flags: Flags): string {
  const given = Object.entries(flags).flatMap(([flag, value]) => {
    if (typeof value === 'boolean') return value ? [`--${flag}`] : []
    if (value === undefined) return []
    return String(value).startsWith('-') ? [`--${flag}=${value}`] : [`--${flag}`, String(value)]
  })
  return file && shellCommand(['dsh-chaos', command, shortPath(file), ...given])
}

/** Those that decide what runs the scenario, and how. */
const hostFlags = ({ dsh, install, sandbox, cold, modelBudget }: Options): Flags => ({
  dsh,
  'no-install': install === false,
  'no-sandbox': sandbox === false,
  cold,
  'model-budget': modelBudget,
})

const scenarioFlags = ({ agent }: Scenario, options: Options): Flags => ({
  agent: options.agents?.length ? agent.name : undefined,
  seed: options.seed,
  ...hostFlags(options),
})

export function testCommand(scenario: Scenario, options: TestOptions): string {
  const { repeat, trial } = options
  const which = trial === undefined ? { repeat } : { trial }
  return repeatCommand('test', scenario.file, { ...which, ...scenarioFlags(scenario, options) })
}

export function searchCommand(scenario: Scenario, options: ExploreOptions): string {
  const { depth, actions, maxTrials, realTime } = options
  const search = { depth, actions: actions?.join(), 'max-trials': maxTrials, 'real-time': realTime }
  return repeatCommand('explore', scenario.file, { ...search, ...scenarioFlags(scenario, options) })
}

/** For a failure that a search has written out, with its agent and its seed. */
export const failureCommand = (file: string, options: Options): string =>
  repeatCommand('test', file, hostFlags(options))

/** A `failureCommand` for the same file in another place. */
export function movedCommand(command: string, file: string): string {
  return command.replace(/^.*?\.chaos\.yml'?(?= --|$)/s, () => repeatCommand('test', file, {}))
}
