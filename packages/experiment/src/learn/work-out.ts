// Makes a plain scenario of one that has `model: auto` or `replies: auto`. Nothing else knows of those.
import { join } from 'node:path'
import { InputError } from '@dsh-chaos/core/internal'
import { learnedKeys, learnedWords } from '@dsh-chaos/learn/internal'
import { amendScenario, shortPath, type Scenario } from '@dsh-chaos/scenario/internal'
import type { RunContext } from '../context.ts'
import { writeDerived } from '../output/derive.ts'
import { learnReplies } from './replies.ts'
import { hasStandIns } from './stand-ins.ts'
import { learnTools } from './tools.ts'

export const needsWorkingOut = (scenario: Scenario): boolean => !!scenario.model?.isAuto || hasStandIns(scenario)

async function withScript(context: RunContext, scenario: Scenario): Promise<Scenario> {
  const { agent, mcp, turns, written, source, warnings } = scenario
  const server = agent.name === 'direct' ? mcp[0]!.name : undefined
  if (!context.isolated)
    throw new InputError(
      source.locate(['model']),
      '`auto` calls every tool, destructive ones too, so it needs the sandbox',
      'write a script',
    )
  const { learned, provided, notes } = await learnTools(context, scenario, server ?? '')
  if (!learned)
    throw new InputError(
      source.locate(['model']),
      '`auto` found no tool that this scenario adds to DSH',
      'write a script',
    )
  const { task, script, readBack, files } = learnedKeys(learned, turns[0]!, server)
  const expect = {
    ...written.expect,
    readBack: written.expect.readBack ?? readBack,
  }
  const amended = amendScenario(scenario, {
    ...provided,
    task,
    model: { script },
    files: { ...files, ...written.files },
    expect,
  })
  return { ...amended, warnings: [...warnings, ...notes, ...learnedWords(learned, server ? 'server' : 'agent')] }
}

/** It keeps what it has found in the command's folder, even after an interruption. */
export async function workOut(context: RunContext, given: Scenario): Promise<Scenario> {
  if (!needsWorkingOut(given)) return given
  const scenario = given.model?.isAuto
    ? await withScript(context, given)
    : amendScenario(given, { http: await learnReplies(context, given) })
  const file = join(
    context.output,
    context.id,
    `${given.name.replace(/[^\w-]+/g, '-').slice(0, 50)}-${given.agent.name}.chaos.yml`,
  )
  writeDerived(scenario, file, 'Worked out by dsh-chaos, from runs with no fault.', {})
  context.options.onNotice?.(`What was worked out is in ${shortPath(file)}`)
  context.signal.throwIfAborted()
  return scenario
}
