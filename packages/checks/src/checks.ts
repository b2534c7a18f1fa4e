import type { CheckOutcome, CheckRun } from '@dsh-chaos/report-schema/internal'
import type { CommandContext } from '@dsh-chaos/sandbox/internal'
import type { Check } from '@dsh-chaos/scenario/internal'
import { reportedPath, pathIn, type ConnectionStore, type Lines } from '@dsh-chaos/stores/internal'
import { runCommandCheck } from './command.ts'
import { runFileCheck } from './file.ts'
import { runFunctionCheck } from './function.ts'
import { runQueryCheck } from './query.ts'

export interface CheckPlace extends CommandContext, Pick<ConnectionStore, 'apart'> {
  readService(name: string, sql: string | undefined, signal: AbortSignal): Promise<Lines>
}

async function runCheck({ call, file, service, run, output, flaw }: Check, place: CheckPlace): Promise<CheckRun> {
  if (service) {
    const { name, sql } = service
    return runQueryCheck(
      sql ? `the query on ${name}` : name,
      service,
      (signal) => place.readService(name, sql, signal),
      place,
    )
  }
  if (call) return runFunctionCheck(call, place)
  const atFile = file && (await runFileCheck(file, place))
  if (atFile && (run === undefined || atFile.status !== 'holds')) return atFile
  const byCommand = await runCommandCheck(run!, place, output)
  return flaw && byCommand.status === 'holds' ? { status: 'broken', detail: flaw } : byCommand
}

async function runAll(checks: Check[], kind: Check['kind'], place: CheckPlace): Promise<Map<Check, CheckRun>> {
  const results = new Map<Check, CheckRun>()
  for (const check of checks.filter((one) => one.kind === kind)) {
    const run = (): Promise<CheckRun> => runCheck(check, place)
    const [result, reached] = check.onlyReads ? [await run()] : await place.apart(run)
    results.set(check, { ...result, reached })
  }
  return results
}

/** What the `done` checks see before the agent starts. */
export const checkStart = (checks: Check[], place: CheckPlace): Promise<Map<Check, CheckRun>> =>
  runAll(checks, 'done', place)

/**
 * Runs `safe` both before `done` and after it. A `done` check may tidy up, which would remove the harm, or wait for
 * work that is still under way, whose harm shows only then. The outcomes keep the checks' order.
 */
export async function runChecks(
  checks: Check[],
  place: CheckPlace,
  atStart: Map<Check, CheckRun>,
): Promise<CheckOutcome[]> {
  const safe = await runAll(checks, 'safe', place)
  const done = await runAll(checks, 'done', place)
  const working = checks.filter((check) => safe.get(check)?.status !== 'broken')
  const settled = done.size > 0 ? await runAll(working, 'safe', place) : undefined
  return checks.map((check) => {
    const { kind, name, command, file, service, run, output } = check
    const path = file && run === undefined ? reportedPath(pathIn(file.path, place), place.workspace) : undefined
    return {
      kind,
      name,
      command,
      file: path ?? service?.name,
      max: (output ?? file ?? service)?.lines?.max,
      ...(safe.get(check) ?? done.get(check))!,
      before: atStart.get(check),
      settled: settled?.get(check),
    }
  })
}
