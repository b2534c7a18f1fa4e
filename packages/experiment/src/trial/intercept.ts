import { setMaxListeners } from 'node:events'
import { appendFileSync, mkdirSync, realpathSync } from 'node:fs'
import { join, relative } from 'node:path'
import {
  nestCalls,
  receivedIn,
  type InterceptedRun,
  type Interception,
  type RunLink,
  type Runner,
  type Trial,
} from '@dsh-chaos/backend/internal'
import { attempt } from '@dsh-chaos/core/internal'
import { changesBetween } from '@dsh-chaos/judge/internal'
import type { RunRecord } from '@dsh-chaos/report-schema/internal'
import { ServiceError, type CommandContext } from '@dsh-chaos/sandbox/internal'
import { isInside } from '@dsh-chaos/scenario/internal'
import type { PreparedScenario } from './prepare.ts'

type Place = CommandContext & Pick<Trial, 'scratch'>
type ComingTrial = Pick<InterceptedRun, 'mode' | 'rules' | 'isReading' | 'onWrite'> & Pick<Trial, 'changes'>

function describeRun({ copies, scenario }: PreparedScenario, trial: ComingTrial, place: Place): InterceptedRun {
  const { from } = copies.template
  const received = scenario.agent.name === 'command' ? receivedIn(place.scratch) : undefined
  if (received) mkdirSync(received, { recursive: true })
  return {
    ...place,
    mode: trial.mode,
    rules: trial.rules,
    isReading: trial.isReading,
    onWrite: trial.onWrite,
    onReceived(service, text) {
      if (received) attempt(() => appendFileSync(join(received, service), `${text()}\n`))
    },
    pathsTo(file) {
      const copy =
        from && isInside(from, file) && attempt(() => realpathSync(join(place.workspace, relative(from, file))))
      return copy ? [file, copy] : [file]
    },
    async changedBy(work) {
      const before = await trial.changes()
      await work()
      return changesBetween(before, await trial.changes()).map(({ path }) => path)
    },
  }
}

/** Makes a run whose record has the calls of these too. */
export async function runAttached(interceptions: Interception[], run: Runner['run'], trial: Trial): Promise<RunRecord> {
  if (interceptions.length === 0) return run(trial)
  const over = new AbortController()
  const problems = new Set<string>()
  let runsInside: RunLink['runsInside']
  setMaxListeners(0, over.signal)

  function attach(link: RunLink): void {
    function problem(message: string, fix?: string): void {
      if (!problems.has(message)) link.emit({ type: 'problem', code: 'evidence-incomplete', message, fix })
      problems.add(message)
    }
    runsInside = link.runsInside
    for (const interception of interceptions) interception.attach?.({ ...link, over: over.signal, problem })
  }

  const whole = (record: RunRecord): RunRecord =>
    interceptions.reduce((own, interception) => interception.complete?.(own) ?? own, nestCalls(record, runsInside))
  const conclude: Trial['conclude'] = (events) =>
    trial.conclude(whole({ events, end: { kind: 'exited' }, gaps: [], leaked: [] }).events)
  return whole(await run({ ...trial, attach, conclude }).finally(() => over.abort()))
}

/** Does `work` while the scenario's interceptors are in place. */
export async function withInterceptors<T>(
  prepared: PreparedScenario,
  trial: ComingTrial,
  place: Place,
  work: (started: Interception[]) => Promise<T>,
): Promise<T> {
  const { interceptors } = prepared
  for (const { whyStopped } of interceptors) if (whyStopped) throw new ServiceError(whyStopped.message, whyStopped.fix)
  const started: Interception[] = []
  try {
    for (const interceptor of interceptors) started.push(await interceptor.start(describeRun(prepared, trial, place)))
    return await work(started)
  } finally {
    for (const interception of started.toReversed()) await interception.close?.()
  }
}
