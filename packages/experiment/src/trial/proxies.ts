import { realpathSync } from 'node:fs'
import { join, relative } from 'node:path'
import {
  chaosConfig,
  createSideCalls,
  recordConfig,
  type Runner,
  type SideCalls,
  type Trial,
} from '@dsh-chaos/backend/internal'
import type { Problem } from '@dsh-chaos/core/internal'
import { startHttpProxy, type HttpProxy } from '@dsh-chaos/http-proxy/internal'
import { between } from '@dsh-chaos/judge/internal'
import { startProgramProxy, type ProgramProxy } from '@dsh-chaos/program-proxy/internal'
import { attempt, programPath, ServiceError, type CheckPlace } from '@dsh-chaos/sandbox/internal'
import { isInside } from '@dsh-chaos/scenario/internal'
import type { PreparedScenario } from './prepare.ts'

type Given = Omit<Trial, 'defer' | 'betweenTurns'>

/** A file, and its copy in the workspace if that has one. */
function placesOf({ copies }: PreparedScenario, { workspace }: Given, file: string): string[] {
  const { from } = copies.template
  const copy = from && isInside(from, file) && attempt(() => realpathSync(join(workspace, relative(from, file))))
  return copy ? [file, copy] : [file]
}

async function startHttp(prepared: PreparedScenario, trial: Given, place: CheckPlace): Promise<HttpProxy | undefined> {
  const { scenario, trust, detour, onReply } = prepared
  if (scenario.http.length === 0) return undefined
  // If this fails, a client that then refuses the certificate is named.
  for (const path of (trust?.lists ?? []).flatMap((file) => placesOf(prepared, trial, file)))
    await trial.sandbox.overwrite(path, trust!.bundle).catch(() => {})
  return startHttpProxy({
    services: scenario.http,
    place,
    certificate: trust?.certificate,
    detour,
    isClean: trial.mode !== 'experiment',
    onReply,
    async changedBy(request) {
      const before = await trial.changes()
      await request()
      return between(before, await trial.changes()).map(({ path }) => path)
    },
  })
}

async function startPrograms(prepared: PreparedScenario, trial: Given): Promise<ProgramProxy | undefined> {
  const { programs } = prepared.scenario
  if (programs.length === 0) return undefined
  const bash = realpathSync(programPath('bash'))
  return startProgramProxy({ ...trial, programs, bash, placesOf: (file) => placesOf(prepared, trial, file) })
}

const neverStarted = (name: string): Problem => ({
  problem: `The program ${name} was never started, so no fault can reach it.`,
  fix: 'name the file that is really run under `programs`, or remove it',
})

/** Does `work` while the scenario's HTTP services and programs are behind their proxies. It gets `run` with those in it. */
export async function withProxies<T>(
  prepared: PreparedScenario,
  { trial, place, run }: { trial: Given; place: CheckPlace; run: Runner['run'] },
  work: (run: Runner['run']) => Promise<T>,
): Promise<T> {
  const { scenario, context } = prepared
  if (prepared.bypassed) throw new ServiceError(prepared.bypassed.problem, prepared.bypassed.fix)
  const programs = await startPrograms(prepared, trial)
  let http: HttpProxy | undefined

  const proxied: Runner['run'] = async (own) => {
    let calls: SideCalls | undefined
    const endTurn = async (): Promise<void> => calls?.pipeline.endTurn(scenario.spec.timeout)
    const attach: Trial['attach'] = (link) => {
      calls = createSideCalls(chaosConfig(scenario, trial), recordConfig(scenario, context, trial), link)
      for (const proxy of [http, programs]) proxy?.attach(calls)
      return endTurn
    }
    try {
      const record = await run({ ...own, attach })
      await endTurn()
      const unused = trial.mode === 'baseline' && record.end.kind === 'exited' ? (programs?.unused() ?? []) : []
      const events = calls?.finish(record.events) ?? record.events
      return { ...record, events, gaps: [...record.gaps, ...unused.map(neverStarted)], services: http?.services() }
    } finally {
      if (!calls?.over.aborted) calls?.finish([])
    }
  }

  try {
    http = await startHttp(prepared, trial, place)
    return await work(http || programs ? proxied : run)
  } finally {
    if (trial.mode === 'baseline') prepared.bypassed ??= http?.bypassed()
    programs?.close()
    await http?.close()
  }
}
