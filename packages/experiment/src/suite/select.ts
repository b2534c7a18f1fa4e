import { groupBy, hashText, InputError, list, regexSource, validate } from '@dsh-chaos/core/internal'
import { passedUnexpectedly } from '@dsh-chaos/judge/internal'
import { entriesOf, type Entry } from '@dsh-chaos/report-schema/internal'
import { DEFAULT_OUTPUT, type Scenario, type ScenarioObject } from '@dsh-chaos/scenario/internal'
import { knownSecrets, masker } from '@dsh-chaos/secrets/internal'
import { readScenarios } from '../backends.ts'
import type { Options, SuiteOptions } from '../types.ts'
import { findEarlier, lastReport, type Command } from './earlier.ts'
import { inShard } from './shard.ts'

export type Inputs = (string | ScenarioObject)[]

/** What is known of an entry before it is run. */
export interface Listed extends Pick<Entry, 'name' | 'file' | 'model' | 'tags' | 'skipped' | 'knownFailure'> {
  agent: { name: string }
}

/** One scenario on one agent. */
export interface Member {
  scenario: Scenario
  listed: Listed
  /** Its scenario runs on other agents too. */
  hasTwins: boolean
}

function membersOf(scenarios: Scenario[]): Member[] {
  const byAgent = groupBy(scenarios, ({ agent }) => agent.name)
  return scenarios.map((scenario) => {
    const { name, file, kind, agent, env, spec } = scenario
    const mask = masker(knownSecrets(env, []))
    // Two commands, or one preset with two settings, must not pass for each other.
    const place = byAgent.get(agent.name)!.indexOf(scenario) + 1
    const listed = {
      name: mask(name),
      file,
      agent: { name: place > 1 ? `${agent.name} ${place}` : agent.name },
      model: kind,
      tags: spec.tags.length > 0 ? spec.tags : undefined,
      skipped: spec.skip && mask(spec.skip),
      knownFailure: spec.knownFailure && { ...spec.knownFailure, reason: mask(spec.knownFailure.reason) },
    }
    return { scenario, listed, hasTwins: scenarios.length > 1 }
  })
}

function withTags(members: Member[], tags: string[]): Member[] {
  const kept = members.filter(({ scenario }) => scenario.spec.tags.some((tag) => tags.includes(tag)))
  if (kept.length > 0) return kept
  const known = [...new Set(members.flatMap(({ scenario }) => scenario.spec.tags))].sort()
  const fix = known.length > 0 ? `use one of: ${list(known, 30)}` : 'give a scenario `tags`'
  throw new InputError('--tag', `no scenario has the tag ${tags.join(' or ')}`, fix)
}

function withName(members: Member[], grep: string | RegExp): Member[] {
  const pattern = typeof grep === 'string' ? new RegExp(validate(regexSource, grep, { locate: () => '--grep' })) : grep
  const kept = members.filter(({ scenario }) => scenario.name.search(pattern) >= 0)
  if (kept.length > 0) return kept
  const names = [...new Set(members.map(({ listed }) => `"${listed.name}"`))]
  throw new InputError('--grep', `no scenario's name matches ${pattern}`, `match one of: ${list(names)}`)
}

const needsAnotherRun = (entry: Entry): boolean =>
  entry.skipped === undefined ? (entry.verdict !== 'PASS' && !entry.known) || passedUnexpectedly(entry) : !!entry.bailed

function lastFailed(members: Member[], command: Command, { output = DEFAULT_OUTPUT, shard }: SuiteOptions): Member[] {
  const report = lastReport(output, command)
  if (shard && report.shard)
    throw new InputError(
      '--last-failed',
      "the last report is one shard's, so the shards would not divide the same scenarios",
      'merge the shards into --output first, or leave out --shard',
    )
  const failed = entriesOf(report).filter(needsAnotherRun)
  const kept = members.filter(({ listed }) => findEarlier(failed, listed))
  if (kept.length > 0) return kept
  throw new InputError('--last-failed', `none of these scenarios failed in the last ${command}`, 'leave it out')
}

/** The scenarios that the filters leave. Every one is read first, so that a mistake in one costs no time. */
export function selectMembers(inputs: Inputs, command: Command, options: SuiteOptions): Member[] {
  const { tags, grep } = options
  let members = inputs.flatMap((input) => membersOf(readScenarios(input, options)))
  if (tags?.length) members = withTags(members, tags)
  if (grep !== undefined) members = withName(members, grep)
  return options.lastFailed ? lastFailed(members, command, options) : members
}

/** The options that would run this member, and no other from its file. */
export function optionsFor<T extends Options>({ scenario, hasTwins }: Member, options: T): T {
  return hasTwins ? { ...options, agents: [scenario.agent.name] } : options
}

/** The scenarios that one shard of `test` runs. */
export const ownShare = (members: Member[], { shard }: SuiteOptions): Member[] =>
  members.filter((_, at) => inShard(at, shard))

/** The same in every shard that has the same work to divide. */
export function planOf(members: Member[], settings: unknown[]): string {
  return hashText(JSON.stringify([members.map(({ scenario: { name, spec } }) => [name, spec]), ...settings]))
}
