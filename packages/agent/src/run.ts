import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import {
  betweenCheckpoints,
  chaosConfig,
  recordConfig,
  startModule,
  type Context,
  type Trial,
} from '@dsh-chaos/backend/internal'
import { faultFor, list } from '@dsh-chaos/core/internal'
import type { RunRecord } from '@dsh-chaos/report-schema/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import { capture, watchProcesses } from '@dsh-chaos/sandbox/internal'
import { startEndpoint } from '@dsh-chaos/model-endpoint/internal'
import { reachableServers, serverOf, standInServer, startProxy } from '@dsh-chaos/mcp-proxy/internal'
import { createModelSource } from './model-source.ts'
import { keylessEnvironment } from './environment.ts'
import { createJournal } from './journal.ts'
import { prepareLaunch, type AgentProgram } from './launcher.ts'
import { launch } from './process.ts'
import { createModelSide } from './model.ts'
import { createReplies, type Transcript } from './replies.ts'
import { servedAgent } from './served.ts'
import { startShell } from './shell.ts'
import { reachOf } from './support.ts'
import type { ProxiedTool } from './tool-names.ts'
import { createToolbox, SHELL } from './toolbox.ts'
import { createTools } from './tools.ts'
import { takeTurns } from './turns.ts'
import { createSupervisor } from './supervisor.ts'

function placed({ mcp }: Scenario, name: string): ProxiedTool {
  const server = serverOf({ mcp }, name)?.name
  return server
    ? { name, server, tool: name.slice(`mcp__${server}__`.length) }
    : { name, server: standInServer(mcp), tool: name }
}

/** One trial: the endpoint, the proxy and the shell's wrapper are set up, and the agent takes its turns against them. */
export async function runAgent(
  scenario: Scenario,
  subject: AgentProgram,
  trial: Trial,
  context: Context,
): Promise<{ record: RunRecord; transcripts: Transcript[] }> {
  const { workspace, scratch, sandbox, mode } = trial
  const { preset } = subject
  const journal = createJournal(chaosConfig(scenario, trial), recordConfig(scenario, context, trial))
  const cancel = (): void => journal.close()
  context.signal.throwIfAborted()
  context.signal.addEventListener('abort', cancel, { signal: journal.over })
  trial.defer(async () => cancel())

  const supervisor = createSupervisor(journal, scenario.spec.timeout, sandbox.clock)
  const replies = createReplies()
  function pause(): Promise<void> {
    journal.emit({ type: 'checkpoint' })
    // What cannot be read now fails the run's last reading too.
    return trial.checkpoint().catch(() => {})
  }
  const checkpoints = betweenCheckpoints(mode === 'experiment' ? undefined : pause)
  const tools = createTools({
    checkpoints,
    scenario,
    workspace,
    rules: trial.rules,
    journal,
    supervisor,
    replies,
    flagsErrors: preset?.flagsErrors,
  })
  trial.attach?.({
    pipeline: journal.pipeline,
    emit: journal.emit,
    admit: (cancelled) => supervisor.hold(cancelled),
    abilities: () => supervisor.abilities(),
    runsInside: (tool) => reachOf(scenario, tool) === 'inside',
  })
  const shellFolder = join(scratch, 'shell')
  const shell =
    preset &&
    (await startShell(shellFolder, sandbox, journal.over, (args, attempt) =>
      tools.run({ target: 'tool', tool: SHELL, args }, attempt),
    ))
  trial.defer(async () => shell?.close())

  const env = keylessEnvironment(scenario, workspace)
  const module = scenario.model?.module ? startModule(scenario.model.module, { sandbox, workspace, env }) : undefined
  if (module) trial.defer(module.close)

  const marker = randomUUID()
  const servers = watchProcesses({ marker })
  const proxy = await startProxy({
    servers: await reachableServers(scenario, sandbox),
    sandbox,
    standIns: scenario.standIns,
    workspace,
    dir: scenario.dir,
    env: { ...env, CHAOS_RUN_ID: marker },
    emit: journal.emit,
    pipeline: tools,
  })
  trial.defer(() => proxy.close().then(() => servers.kill()))

  const toolbox = createToolbox(() => proxy.tools().map((name) => placed(scenario, name)), preset, shell)
  const { faulted, giveUp } = scenario.model ?? {}
  const spec = faulted && mode === 'experiment' ? { script: faulted, giveUp } : scenario.model
  const { budget } = context
  const { rewritten } = tools
  const source = createModelSource({
    scenario,
    model: spec,
    workspace,
    budget,
    journal,
    toolbox,
    shell,
    rewritten,
    sandbox,
    decide: module?.decide,
  })
  const model = createModelSide({ scenario, preset, journal, supervisor, replies, toolbox, tools, checkpoints, source })
  const refusals: string[] = []
  const endpoint = await startEndpoint(
    { onRequest: model.answer, onOther: source.other, onProblem: (message) => refusals.push(message) },
    sandbox.listen,
  )
  trial.defer(async () => endpoint.close())

  const launchFor = prepareLaunch(scenario, subject, {
    workspace,
    scratch,
    endpoint,
    servers: proxy.servers,
    shellFolder,
    mayFillDisk: trial.rules.some((rule) => faultFor(rule)?.needs === 'fillOwnDisk'),
  })
  const exists = (path: string): boolean => existsSync(sandbox.locate(path))
  // With no sandbox, /tmp is shared with other runs, and is no part of this one's changes.
  const mountPoints = [workspace, ...(sandbox.init ? ['/tmp'] : [])]
    .flatMap((folder) => (preset?.mountPoints ?? []).map((name) => join(folder, name)))
    .filter((path) => !exists(path))
  const { serve, ready } = scenario.agent.name === 'command' ? scenario.agent : { serve: undefined, ready: undefined }
  const served =
    serve && servedAgent({ serve, ready: ready!, sandbox, timeoutMs: scenario.spec.timeout, over: journal.over })
  const ending = await takeTurns({
    scenario,
    trial,
    isPreset: !!preset,
    journal,
    supervisor,
    model,
    afterTurn: () => journal.pipeline.endTurn(scenario.spec.timeout),
    start(message, resume) {
      const agent = served ? served(launchFor(message, resume)) : launch(launchFor(message, resume), sandbox)
      trial.defer(agent.kill)
      return agent
    },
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
  const leaked = journal.stopped ? [] : [...ending.leaked, ...(await servers.survivors()).map(({ name }) => name)]
  const end =
    ending.end.kind === 'not-started' && causes[0] ? { kind: ending.end.kind, message: causes[0] } : ending.end
  return { record: { ...ending, events: journal.events, end, gaps, leaked }, transcripts: model.transcripts }
}
