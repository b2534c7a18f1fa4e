import { resolve } from 'node:path'
import {
  chaosConfig,
  recordConfig,
  type Backend,
  type Context,
  type LentAgent,
  type Runner,
  type Trial,
} from '@dsh-chaos/backend/internal'
import type { RunRecord, TrialSpec } from '@dsh-chaos/report-schema/internal'
import { existingPath, fillIn, shortPath, type Scenario } from '@dsh-chaos/scenario/internal'
import { knownSecrets } from '@dsh-chaos/sandbox/internal'
import { credentialFiles, lastLog, readReplay } from '@dsh-chaos/dsh-import/internal'
import type { ListenerOrder } from './driver/config.ts'
import { findHost, versionOf, type Host } from './find/dsh.ts'
import { explainBootFailure } from './launch/boot-failure.ts'
import { runCold } from './launch/lives.ts'
import { recordOf } from './launch/record.ts'
import type { Recording } from './launch/recording.ts'
import { sessionsIn, type Place, type RunRequest } from './launch/request.ts'
import { homeIn, prepareLaunch } from './launch/launch-config.ts'
import { borrowHost, canShare } from './launch/shared.ts'
import { standbyFor } from './launch/standby.ts'
import { bootWarm } from './launch/warm.ts'
import { readPlugin, type Plugin } from './patch/plugin.ts'
import { readPatch, type Patch } from './patch/read-patch.ts'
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

const placeOf = ({ workspace, scratch, reportStem }: Trial): Place => ({
  workspace,
  disposable: true,
  scratch,
  patchFile: `${reportStem}.patch.yml`,
})

/** A home that the scenario names by a path in its workspace is read from the workspace's source. */
function withHome({ env, workspace, dir }: Scenario): Record<string, string> {
  if (!env.DSH_HOME || env.DSH_HOME.startsWith('~')) return env
  const source = workspace?.from ?? dir
  return { ...env, DSH_HOME: resolve(source, fillIn(env.DSH_HOME, 'cwd', source)) }
}

async function prepare(scenario: Scenario, context: Context): Promise<Runner> {
  const { spec, dir, standIns, mcp, model, turns } = scenario
  const env = withHome(scenario)
  const { profile, approvals } = spec
  const { budget, signal } = context
  const { plugins, patches } = readRows(scenario)
  const host = await hostFor(context)
  const launch = await prepareLaunch(
    {
      host,
      budget,
      profile,
      approvals,
      dir,
      env,
      plugins,
      patches,
      standIns,
      mcp,
      model,
      scratch: context.tempFolder(),
    },
    signal,
  )
  /** The order of listeners in each cold baseline, which a warm host must copy. */
  const orders = new WeakMap<RunRecord, ListenerOrder | undefined>()
  const requestFor = (trial: TrialSpec & Pick<Trial, 'skipWaits'>): RunRequest => ({
    mode: trial.mode,
    turns,
    resume: spec.resume,
    chaos: chaosConfig(scenario, trial),
    record: recordConfig(scenario, context),
    timeoutMs: spec.timeout,
    skipWaits: trial.skipWaits,
    signal,
  })
  const standby = standbyFor(launch, scenario, context.lasting ?? context)

  function lend(
    place: Place,
    run: (trial: Trial, patchFile: string) => Promise<Recording>,
  ): Omit<LentAgent, 'release'> {
    return {
      workspace: place.workspace,
      scratch: place.scratch,
      async run(trial) {
        const { patchFile } = placeOf(trial)
        const recording = await run(trial, patchFile)
        trial.defer(recording.reap)
        return recordOf(recording, turns.length, { profile, effectivePatch: patchFile })
      },
    }
  }

  return {
    agent: { name: 'dsh', version: host.version },
    problem: launch.problem === undefined ? undefined : { code: 'evidence-incomplete', message: launch.problem },
    notes: launch.home.notes.concat(
      patches.flatMap(({ chaos }) =>
        chaos ? `${chaos.source.locate([])}: the row tool-chaos is ignored, since a scenario's own rules apply.` : [],
      ),
    ),
    loaded: plugins.flatMap(({ files }) => files),
    secrets: knownSecrets({}, credentialFiles(env)),
    timeoutCode: 'TOOL_TIMEOUT',
    checkEnv: ({ scratch }) => ({ DSH_HOME: homeIn(scratch, launch) }),
    unsupported: (fault) => whyUnsupported(scenario, fault),
    leftOut: (...fault) => whyLeftOut(scenario, ...fault),
    async run(trial) {
      const place = placeOf(trial)
      const recording = await runCold(launch, { ...requestFor(trial), reportOrder: trial.mode === 'baseline' }, place)
      trial.defer(recording.reap)
      const record = recordOf(recording, turns.length, { profile, effectivePatch: place.patchFile })
      orders.set(record, recording.evidence.events.find((event) => event.type === 'order')?.listeners)
      return record
    },
    borrow() {
      // A warm host makes no titles.
      if (!canShare(launch) || spec.rules.some(({ purpose }) => purpose === 'title')) return undefined
      const shared = borrowHost(launch, scenario.workspace?.from, context.lasting ?? context)
      return { ...lend(shared.place, (trial, file) => shared.run(requestFor(trial), file)), release: shared.release }
    },
    standBy: (trial, most) => standby.start(requestFor(trial), most),
    takeStandby(trial) {
      const waiting = standby.take(requestFor(trial))
      return waiting && { ...lend(waiting.place, (_trial, file) => waiting.run(file)), release: waiting.release }
    },
    async warm(baseline, first) {
      const delegates = /"(subagent|subagent_fork|workflow|ralph)"/.test(JSON.stringify(model)) || !!model?.module
      const warm = await bootWarm(launch, requestFor(first), placeOf(first), delegates)
      return {
        get alive() {
          return warm.alive
        },
        problem: warm.alive ? undefined : `This DSH cannot be kept warm: ${explainBootFailure(warm.bootText)}`,
        async run(trial) {
          const recording = await warm.run(launch, requestFor(trial), orders.get(baseline) ?? {})
          trial.defer(recording.reap)
          return recordOf(recording, turns.length)
        },
        close: warm.close,
      }
    },
    async replay(scratch, options) {
      const log = await lastLog(sessionsIn(scratch))
      return log === undefined ? undefined : (await readReplay(log, { ...options, maxTurns: turns.length })).steps
    },
  }
}

/** DSH, faulted from inside. */
export const dsh: Backend = { validate: (scenario) => void readRows(scenario), prepare }
