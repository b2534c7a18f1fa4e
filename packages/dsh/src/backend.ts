import { resolve } from 'node:path'
import {
  chaosConfig,
  recordConfig,
  type Backend,
  checkTaskSize,
  type Context,
  type Runner,
  type Trial,
  type TrialRequest,
} from '@dsh-chaos/backend/internal'
import { faultTraits, InputError, type Beside } from '@dsh-chaos/core/internal'
import { credentialFiles, lastLog, readReplay } from '@dsh-chaos/dsh-import/internal'
import { finding } from '@dsh-chaos/judge/internal'
import type { RunRecord } from '@dsh-chaos/report-schema/internal'
import { existingPath, fillIn, shortPath, type Scenario } from '@dsh-chaos/scenario/internal'
import { knownSecrets } from '@dsh-chaos/secrets/internal'
import type { ListenerOrder } from './driver/config.ts'
import { installOf } from './find/cache.ts'
import { findHost, versionOf, type Host } from './find/dsh.ts'
import { homeIn, prepareLaunch, type LaunchConfig } from './launch/launch-config.ts'
import { servePauses } from './launch/pauses.ts'
import { createLink, type Link } from './launch/link.ts'
import { sessionsIn, type RunRequest } from './launch/request.ts'
import { runCold } from './launch/resume.ts'
import { secondHost, type SecondHost } from './launch/second-host.ts'
import { letOut, patchPath, hostContext, recordFor } from './launch/subject.ts'
import { readPlugin, type Plugin } from './patch/plugin.ts'
import { isWebProfile } from './patch/profile.ts'
import { awaitedServices } from './patch/stock-rows.ts'
import { readPatch, type Patch } from './patch/read-patch.ts'
import { reuseInSearch } from './reuse/search.ts'
import { reuseInTest } from './reuse/test.ts'
import { openSession } from './session.ts'
import { whyLeftOut, whyUnsupported } from './support.ts'

const hosts = new WeakMap<Context, Promise<Host>>()

async function identify({ options, signal }: Context): Promise<Host> {
  const host = await findHost({ ...options, signal })
  return { ...host, version: await versionOf(host, signal) }
}

/** Found once for each command. */
export function hostFor(context: Context): Promise<Host> {
  if (!hosts.has(context)) hosts.set(context, identify(context))
  return hosts.get(context)!
}

function readRows(scenario: Scenario): { plugins: Plugin[]; patches: Patch[] } {
  const { spec, dir, source } = scenario
  return {
    patches: spec.patches.map((patch, at) =>
      readPatch(shortPath(existingPath(scenario, patch, ['patches', at], 'file'))),
    ),
    plugins: spec.plugins.map((plugin, at) => {
      const { path, config } = fillIn(
        typeof plugin === 'string' ? { path: plugin, config: undefined } : plugin,
        'dir',
        dir,
      )
      return readPlugin(resolve(dir, path), config, source.locate(['plugins', at]))
    }),
  }
}

/** A home that the scenario names by a path in its workspace is read from the workspace's source. */
function withHome({ env, workspace, dir }: Scenario): Record<string, string> {
  if (!env.DSH_HOME || env.DSH_HOME.startsWith('~')) return env
  const source = workspace?.from ?? dir
  return { ...env, DSH_HOME: resolve(source, fillIn(env.DSH_HOME, 'cwd', source)) }
}

const awaited = new WeakMap<Context, Map<string, Set<string>>>()

/** The services that these plugins have been seen to wait for, in any scenario of this command. */
function awaitedBy(context: Context, plugins: Plugin[]): Set<string> {
  const known = awaited.get(context) ?? awaited.set(context, new Map()).get(context)!
  const key = String(plugins.flatMap(({ files }) => files))
  return known.get(key) ?? known.set(key, new Set()).get(key)!
}

async function prepare(scenario: Scenario, context: Context): Promise<Runner> {
  const { spec, dir, standIns, mcp, model, turns, allow } = scenario
  const env = withHome(scenario)
  const { profile, approvals } = spec
  const { budget, signal } = context
  const { plugins, patches } = readRows(scenario)
  const host = await hostFor(context)
  const services = awaitedBy(context, plugins)
  const launchWith = (): Promise<LaunchConfig> =>
    prepareLaunch(
      {
        services: [...services],
        host,
        budget,
        profile,
        approvals,
        dir,
        env,
        allow,
        source: scenario.workspace?.from,
        plugins,
        patches,
        standIns,
        mcp,
        model,
        scratch: context.tempFolder(),
        isolated: context.isolated,
      },
      signal,
    )
  const launch = await launchWith()
  /** The order of listeners in each cold baseline, which a warm host must copy. */
  const orders = new WeakMap<RunRecord, ListenerOrder | undefined>()
  function requestFor(trial: TrialRequest & Partial<Trial>, link?: Link, second?: SecondHost): RunRequest {
    const { mode, askAgain, dataFiles } = trial
    const overlaps = trial.rules.some(({ action }) => action === 'overlap')
    async function judge(): Promise<void> {
      await link?.pipeline.endTurn(spec.timeout)
      await trial.settle!()
      await trial.conclude!(link?.conclude() ?? [])
    }
    const makesCheckpoints = !!trial.checkpoint && mode !== 'experiment'
    const pauses =
      trial.checkpoint && (makesCheckpoints || askAgain || overlaps)
        ? servePauses(trial as Trial, { judge, overlap: async () => second?.beside() })
        : undefined
    return {
      mode,
      turns,
      resume: spec.resume,
      chaos: chaosConfig(scenario, trial),
      record: {
        ...recordConfig(scenario, context, trial),
        pauseFile: pauses?.pauseFile,
        makesCheckpoints,
        dataFiles: trial.rules.some((rule) => faultTraits(rule).onlyWith) ? dataFiles : undefined,
      },
      onPause: pauses?.onPause,
      askAgain,
      link,
      timeoutMs: spec.timeout,
      // Another process keeps its own time.
      skipWaits: trial.skipWaits && !overlaps,
      signal,
    }
  }
  const subject = { scenario, launch, context, requestFor }

  /** Mounts stock rows for the services that this message says are missing. It says whether that may help. */
  async function provideFor(message: string, had: LaunchConfig): Promise<boolean> {
    const missing = awaitedServices(message)
    if (missing.every((name) => had.services!.includes(name))) return false
    for (const name of missing) services.add(name)
    subject.launch = await launchWith()
    return subject.launch.rows.length > had.rows.length
  }

  const runner: Runner = {
    agent: { name: 'dsh', version: host.version },
    problem: launch.problem && finding('evidence-incomplete', launch.problem),
    notes: launch.home.notes.concat(
      patches.flatMap(({ chaos }) =>
        chaos ? `${chaos.source.locate([])}: the row tool-chaos is ignored, since a scenario's own rules apply.` : [],
      ),
    ),
    loaded: plugins.flatMap(({ files }) => files),
    secrets: knownSecrets(launch.live.env, credentialFiles(env)),
    installed: [installOf(host.path) ?? []].flat(),
    timeoutCode: 'TOOL_TIMEOUT',
    checkEnv: ({ scratch }) => ({ DSH_HOME: homeIn(scratch, launch) }),
    unsupported: (fault) => whyUnsupported(scenario, fault),
    leftOut: (...fault) => whyLeftOut(scenario, ...fault),
    async run(trial) {
      await letOut(subject, trial.sandbox)
      const second = secondHost(subject, trial)
      const overlap: Beside = async (work, together) => {
        if (!second.hasBegun()) await (together(), second.beside())
        return work()
      }
      const link =
        trial.attach &&
        createLink(chaosConfig(scenario, trial), recordConfig(scenario, context, trial), spec.timeout, overlap)
      if (link) trial.attach!(link)
      const request = { ...requestFor(trial, link, second), reportOrder: trial.mode === 'baseline' }
      if (trial.serial === 'reversed') await second.alone()
      const recording = await runCold(subject.launch, request, { ...hostContext(trial), patchFile: patchPath(trial) })
      const record = recordFor(subject, trial, recording)
      orders.set(record, recording.evidence.events.find((event) => event.type === 'order')?.listeners)
      if (trial.serial || second.hasBegun()) await second.alone()
      await link?.pipeline.endTurn(spec.timeout)
      if (!record.again) await trial.settle()
      return second.addTo(link ? link.finish(record) : record)
    },
    async providing(run) {
      const had = subject.launch
      const seen = await run()
      const { end } = seen.record
      return end.kind === 'not-started' && (await provideFor(end.message, had)) ? runner.providing!(run) : seen
    },
    openTools: (trial) => openSession(scenario, trial, context, (own) => prepare(own, context)),
    reuse: (observer) =>
      observer.baseline
        ? reuseInSearch(subject, observer, orders.get(observer.baseline.record) ?? {})
        : reuseInTest(subject, observer),
    async replay(scratch, options) {
      const log = await lastLog(sessionsIn(scratch))
      return log === undefined ? undefined : (await readReplay(log, { ...options, maxTurns: turns.length })).steps
    },
  }
  return runner
}

/** DSH, faulted from inside. */
export const dsh: Backend = {
  validate(scenario) {
    checkTaskSize(scenario, scenario.turns.slice(0, 1))
    readRows(scenario)
    if (isWebProfile(scenario.spec.profile, withHome(scenario)))
      throw new InputError(
        scenario.source.locate(['profile']),
        'this profile serves a web page, and takes no task',
        'remove `profile`: the stock rows that a plugin injects are mounted for it',
      )
  },
  prepare,
}
