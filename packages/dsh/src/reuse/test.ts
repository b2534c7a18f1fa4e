// In `test`, a run with faults always has a host of its own. The two runs before it may use one that is kept running.
import type { Observer, Reuse, TrialRequest } from '@dsh-chaos/backend/internal'
import type { HostScenario } from '../launch/subject.ts'
import { runShared } from './shared.ts'
import { standbyFor } from './standby.ts'

export function reuseInTest(subject: HostScenario, observer: Observer): Reuse {
  const { rules, seed } = subject.scenario.spec
  const standby = standbyFor(subject, observer)
  const experiment: TrialRequest = { mode: 'experiment', rules, seed }
  const standsBy = observer.spareWorkers > 0 && rules.length > 0
  let mayShare = true
  if (standsBy) standby.start(experiment)
  return {
    async run(request) {
      if (request.mode === 'experiment') return standby.run(request)
      const seen = mayShare ? await runShared(subject, observer, request) : undefined
      mayShare = seen !== undefined
      return seen
    },
    async close() {
      // For the next round of `--watch`.
      if (standsBy && subject.context.lasting) standby.start(experiment)
    },
  }
}
