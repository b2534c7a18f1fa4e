import { count, InputError } from '@dsh-chaos/core/internal'
import {
  keepingAgents,
  watchSuite,
  type Listed,
  type Member,
  type Saved,
  type SuiteOptions,
} from '@dsh-chaos/experiment/internal'
import { columns, visible } from '@dsh-chaos/render/internal'
import type { SuiteReport } from '@dsh-chaos/report-schema/internal'
import { findScenarios } from '@dsh-chaos/scenario/internal'
import type { Invocation, CommandResult } from './command.ts'
import { present } from './present.ts'
import { print } from './print.ts'

/** What `test` and `explore` each do their own way. */
interface SuiteCommand {
  select(files: string[], options: SuiteOptions): Member[]
  /** Those that this shard would run. */
  share?(members: Member[], options: SuiteOptions): Member[]
  run(members: Member[], options: SuiteOptions): Promise<Saved<SuiteReport>>
}

function listing(scenarios: Listed[]): CommandResult {
  const rows = scenarios.map(({ file, name, agent, tags = [], skipped, knownFailure }) => [
    file,
    name,
    agent.name,
    tags.join(', '),
    skipped === undefined ? (knownFailure ? `known failure: ${knownFailure.code}` : '') : `skip: ${skipped}`,
  ])
  const files = new Set(scenarios.map(({ file }) => file)).size
  const lines = [...columns(rows, '  '), `${count(scenarios.length, 'scenario')} in ${count(files, 'file')}`]
  return { exitCode: 0, json: { scenarios }, text: `${lines.join('\n')}\n` }
}

/** Runs, lists or watches the scenarios that the operands and the flags choose. */
export async function runSuite(invocation: Invocation, command: SuiteCommand): Promise<CommandResult> {
  const { operands, flags } = invocation
  const options: SuiteOptions = {
    ...invocation.options,
    shard: flags.shard(),
    tags: flags.all('tag'),
    grep: flags.text('grep'),
    against: flags.text('against'),
    bail: flags.text('bail') === '' ? 1 : flags.whole('bail'),
  }
  const select = (isFirst: boolean): Member[] =>
    command.select(findScenarios(operands, options.output), {
      ...options,
      lastFailed: isFirst && flags.has('last-failed'),
    })
  const run = async (members: Member[]): Promise<CommandResult> =>
    present(await command.run(members, options), invocation)

  if (flags.has('watch')) {
    const clash = ['json', 'list', 'shard'].find((flag) => flags.has(flag))
    if (clash) throw new InputError('--watch', `it does not go with --${clash}`, 'leave one of them out')
    async function runAndPrint(members: Member[]): Promise<void> {
      const { text } = await run(members)
      options.onProgress?.({ done: 0, total: 0, failures: 0 })
      await print(`\n${text}`)
    }
    const say = (problem: string, fix?: string): void =>
      void process.stderr.write(`${visible(problem)}\n${fix ? `  fix: ${visible(fix)}\n` : ''}`)
    return keepingAgents(options, () => watchSuite({ paths: operands, select, run: runAndPrint, say }, options))
  }
  const members = select(true)
  if (flags.has('list')) return listing((command.share?.(members, options) ?? members).map(({ listed }) => listed))
  return run(members)
}
