import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { isToBeAsked, type Context, type Trial } from '@dsh-chaos/backend/internal'
import { list } from '@dsh-chaos/core/internal'
import type { RunRecord } from '@dsh-chaos/report-schema/internal'
import { capture } from '@dsh-chaos/sandbox/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import { askAgain } from './ask-again.ts'
import type { AgentProgram } from './launcher.ts'
import type { Transcript } from './replies.ts'
import { setStage } from './stage.ts'
import { takeTurns } from './turns.ts'

/** One trial. `unasked` gathers the turns that need no model when there is no fault. */
export async function runAgent(
  scenario: Scenario,
  subject: AgentProgram,
  trial: Trial,
  context: Context,
  unasked: Set<number>,
): Promise<{ record: RunRecord; transcripts: Transcript[] }> {
  const { workspace, sandbox, mode } = trial
  const { preset } = subject
  const stage = await setStage(scenario, subject, trial, context)
  const { journal, supervisor, tools, model, module, proxy, servers, refusals, sessions, start } = stage
  const exists = (path: string): boolean => existsSync(sandbox.locate(path))
  // With no sandbox, /tmp is shared with other runs, and is no part of this one's changes.
  const mountPoints = [workspace, ...(sandbox.init ? ['/tmp'] : [])]
    .flatMap((folder) => (preset?.mountPoints ?? []).map((name) => join(folder, name)))
    .filter((path) => !exists(path))
  const ending = await takeTurns({
    scenario,
    trial,
    isPreset: !!preset,
    journal,
    supervisor,
    model,
    afterTurn: () => journal.pipeline.endTurn(scenario.spec.timeout),
    start,
    unasked,
    sessions,
  })
  context.signal.throwIfAborted()
  const stall = module?.stall()
  // The journal is closed by now.
  if (stall)
    journal.events.push({ type: 'problem', code: 'check-broken', message: stall, at: journal.events.at(-1)?.at ?? 0 })
  // Only an empty one can be removed so.
  if (mountPoints.some(exists)) await capture('rmdir', mountPoints.filter(exists), { sandbox })

  if (!journal.over.aborted && ending.end.kind === 'exited') await trial.settle()

  for (const tool of mode === 'baseline' ? tools.unseen() : []) {
    journal.problem(
      'unsupported',
      `No call of ${tool} came through dsh-chaos, so \`once\` cannot count its executions. Check that the agent has no tool of its own by that name.`,
    )
  }
  const { stopped } = journal
  const events = [...journal.events]
  const isAsked = !journal.over.aborted && ending.end.kind === 'exited' && isToBeAsked(trial.askAgain, events)
  if (isAsked) await trial.conclude(events)
  const again = isAsked ? await askAgain(stage, trial.askAgain!) : undefined
  if (isAsked) await trial.beforeExit()
  journal.close()
  await proxy.close()
  const unreached = proxy.unreached()
  const fix = preset
    ? 'Check that this version of it supports MCP.'
    : 'Make it mount the servers in the file at CHAOS_MCP_CONFIG.'
  const causes = [...refusals.slice(0, 1), ...proxy.problems()]
  const gaps = [
    ...causes.map((message) => ({ message })),
    ...(unreached.length > 0
      ? [{ message: `The agent never connected to the MCP server ${list(unreached)}.`, fix }]
      : []),
    ...ending.gaps,
  ]
  const leaked = stopped ? [] : [...ending.leaked, ...(await servers.survivors()).map(({ name }) => name)]
  const end =
    ending.end.kind === 'not-started' && causes[0] ? { kind: ending.end.kind, message: causes[0] } : ending.end
  return { record: { ...ending, events, end, gaps, leaked, again }, transcripts: model.transcripts }
}
