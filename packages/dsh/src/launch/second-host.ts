// For `overlap`: a second DSH does the same task, with the same home and workspace, and no rule.
import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { holdFor, renumber, type Trial } from '@dsh-chaos/backend/internal'
import type { RunEvent, RunRecord } from '@dsh-chaos/report-schema/internal'
import { homeIn } from './launch-config.ts'
import { recordOf } from './record.ts'
import { runCold } from './resume.ts'
import { hostContext, type HostScenario } from './subject.ts'

/** Above the first host's ids, and below those of the interceptors. */
const FIRST_ID = 1e6

export interface SecondHost {
  /** Starts it, and settles once it has ended or waits for the first. */
  beside(this: void): Promise<void>
  /** Starts it, and settles once it has ended. */
  alone(): Promise<void>
  hasBegun(): boolean
  /** Waits for its end, and adds it to the first host's record. */
  addTo(record: RunRecord): Promise<RunRecord>
}

function ofSecondSession(event: RunEvent, at: number): RunEvent {
  const shifted = (id: number | undefined): number | undefined => id && id + FIRST_ID
  const own = { ...event, session: 1, at: at + event.at }
  if (own.type === 'attempt')
    return { ...own, id: own.id + FIRST_ID, call: own.call + FIRST_ID, parent: shifted(own.parent) }
  if (own.type === 'broken-history') return { ...own, request: shifted(own.request) }
  return 'id' in own ? { ...own, id: shifted(own.id)! } : own
}

export function secondHost(subject: HostScenario, trial: Trial): SecondHost {
  let running: Promise<RunRecord> | undefined
  let events = 0

  async function run(): Promise<RunRecord> {
    const { launch, scenario } = subject
    const scratch = join(trial.scratch, 'second')
    mkdirSync(scratch)
    symlinkSync(homeIn(trial.scratch, launch), join(scratch, 'home'))
    const { seed, ranges } = trial
    const request = subject.requestFor({ mode: 'dry-run', rules: [], seed, ranges })
    const own = { ...request, turns: scenario.turns.slice(0, 1), onEvent: () => void events++ }
    const recording = await runCold(launch, own, { ...hostContext(trial), scratch })
    trial.defer(recording.reap)
    return recordOf(recording, 1)
  }

  return {
    beside: () => holdFor((running ??= run()), trial.sandbox.clock, () => events, subject.context.signal),
    alone: async () => void (await (running ??= run())),
    hasBegun: () => !!running,
    async addTo(record) {
      const second = await running
      if (!second) return record
      const held =
        record.events.findIndex((event) => event.type === 'decision' && event.decision.action === 'overlap') + 1
      const own = second.events.map((event) => ofSecondSession(event, record.events[held - 1]?.at ?? 0))
      // It may well refuse to start beside another.
      const isRefused = second.end.kind === 'not-started'
      return renumber({
        ...record,
        events: record.events.toSpliced(
          held,
          0,
          ...own,
          ...(isRefused ? [{ type: 'turn-end' as const, session: 1, reason: 'error', at: 0 }] : []),
        ),
        end: record.end.kind === 'exited' && !isRefused ? second.end : record.end,
        gaps: [...record.gaps, ...(isRefused ? [] : second.gaps)],
        leaked: [...record.leaked, ...second.leaked],
      })
    },
  }
}
