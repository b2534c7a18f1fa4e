// Sets up all that an agent works against: the endpoint, the proxy and the shell's wrapper.
import { randomUUID } from 'node:crypto'
import { createServer } from 'node:net'
import { join } from 'node:path'
import {
  betweenCheckpoints,
  chaosConfig,
  recordConfig,
  startModule,
  storageAbilities,
  type Context,
  type Trial,
} from '@dsh-chaos/backend/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import { watchProcesses, WEB_PORTS } from '@dsh-chaos/sandbox/internal'
import { OLLAMA_PORT, startEndpoint } from '@dsh-chaos/model-endpoint/internal'
import { reachableServers, serverOf, standInServer, startProxy } from '@dsh-chaos/mcp-proxy/internal'
import { faultEmbeddings } from './embeddings.ts'
import { createModelSource, type Drive } from './model-source.ts'
import { keylessEnvironment } from './environment.ts'
import { createJournal, type Journal } from './journal.ts'
import { prepareLaunch, type AgentProgram } from './launcher.ts'
import { launch, type AgentProcess } from './process.ts'
import { provisionsFor } from './provisions.ts'
import { createModelSide, type Model } from './model.ts'
import { createReplies, type Replies } from './replies.ts'
import { restOfTurn } from './rest-of-turn.ts'
import { createSessions, type Sessions } from './second-session.ts'
import { servedAgent } from './served.ts'
import { startShell } from './shell.ts'
import { reachOf } from './support.ts'
import type { ProxiedTool } from './tool-names.ts'
import { createToolbox, SHELL, type Toolbox } from './toolbox.ts'
import { createTools, type Tools } from './tools.ts'
import { createSupervisor, type Supervisor } from './supervisor.ts'

const DAY_MS = 86_400_000

function placed({ mcp }: Scenario, name: string): ProxiedTool {
  const server = serverOf({ mcp }, name)?.name
  return server
    ? { name, server, tool: name.slice(`mcp__${server}__`.length) }
    : { name, server: standInServer(mcp), tool: name }
}

export interface Stage {
  journal: Journal
  supervisor: Supervisor
  replies: Replies
  toolbox: Toolbox
  tools: Tools
  model: Model
  module?: ReturnType<typeof startModule>
  proxy: Awaited<ReturnType<typeof startProxy>>
  servers: ReturnType<typeof watchProcesses>
  /** What the agent has asked of the endpoint in vain. */
  refusals: string[]
  sessions: Sessions
  start(this: void, message: string, resume: boolean): AgentProcess
}

/** `drive` takes the script's place, and keeps its own time. */
export async function setStage(
  scenario: Scenario,
  subject: AgentProgram,
  trial: Trial,
  context: Context,
  drive?: Drive,
): Promise<Stage> {
  const { workspace, scratch, sandbox, mode } = trial
  const { preset } = subject
  const journal = createJournal(chaosConfig(scenario, trial), recordConfig(scenario, context, trial))
  const cancel = (): void => journal.close()
  context.signal.throwIfAborted()
  context.signal.addEventListener('abort', cancel, { signal: journal.over })
  trial.defer(async () => cancel())

  const supervisor = createSupervisor(journal, drive ? DAY_MS : scenario.spec.timeout, sandbox.clock)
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
    drive,
  })
  const sessions = createSessions({ scenario, trial, journal, supervisor, replies, start })
  const pids = async (): Promise<number[]> => [...(await supervisor.pids()), ...servers.find().map(({ pid }) => pid)]
  supervisor.more = {
    ...sessions.abilities,
    ...storageAbilities({ ...trial, pids, locate: (path) => sandbox.locate(path) }),
  }
  const model = createModelSide({
    sessions,
    scenario,
    preset,
    journal,
    supervisor,
    replies,
    toolbox,
    tools,
    checkpoints,
    source,
  })
  const refusals: string[] = []
  let isServerStarting = false
  const endpoint = await startEndpoint(
    {
      onRequest: model.answer,
      onOther: source.other,
      // A server may well refuse to start without them.
      onEmbeddings: async (incoming) => !isServerStarting && !drive && faultEmbeddings(journal, incoming),
      onProblem: (message) => refusals.push(message),
      onVisit: sandbox.noteVisit,
      certificate: trial.certificate,
      servesWebSockets: !preset,
    },
    sandbox.listen,
  )
  trial.defer(async () => endpoint.close())

  const known = provisionsFor(scenario)
  const { extras } = known
  if (!preset && sandbox.hasOwnNetwork) {
    const ports = [OLLAMA_PORT, ...(extras?.ports ?? [])]
    sandbox.takeStrays([...WEB_PORTS, ...ports], endpoint.take)
    const local = ports.map(() => createServer({ noDelay: true }, endpoint.take))
    trial.defer(async () => local.forEach((server) => server.close()))
    // The scenario may have a use of its own for one.
    await Promise.allSettled(local.map((server, at) => sandbox.listen(server, ports[at])))
  }

  const launchFor = prepareLaunch(scenario, subject, {
    workspace,
    scratch,
    endpoint,
    servers: proxy.servers,
    shellFolder,
    extras,
  })
  const { serve, ready } = scenario.agent.name === 'command' ? scenario.agent : { serve: undefined, ready: undefined }
  function whileStarting<T>(starting: Promise<T>): Promise<T> {
    isServerStarting = true
    return starting.finally(() => (isServerStarting = false))
  }
  const served =
    serve && servedAgent({ whileStarting, serve, ready, sandbox, timeoutMs: scenario.spec.timeout, over: journal.over })

  function start(message: string, resume: boolean, answers?: () => number): AgentProcess {
    const agent = served
      ? served(launchFor(message, resume), restOfTurn({ model, journal, clock: sandbox.clock, known }, answers))
      : launch(launchFor(message, resume), sandbox)
    trial.defer(agent.kill)
    return agent
  }

  return { journal, supervisor, replies, toolbox, tools, model, module, proxy, servers, refusals, sessions, start }
}
