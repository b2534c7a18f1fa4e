// Tells a learner what each call has changed.
import type { ToolSession, Trial } from '@dsh-chaos/backend/internal'
import { changesBetween, looksLikeData, looksLikeError } from '@dsh-chaos/judge/internal'
import type { Change } from '@dsh-chaos/report-schema/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'

/** The same tools. A reply that is worded as an error has failed. A file that two reading tools change is bookkeeping. */
export async function withChanges(session: ToolSession, trial: Trial, { services }: Scenario): Promise<ToolSession> {
  const servicesHold = (changes: Change[]): number =>
    changes
      .filter(({ path }) => services.some(({ name }) => name === path))
      .flatMap(({ edits = {} }) => Object.values(edits))
      .reduce((sum, { added, removed }) => sum + added.length - removed.length, 0)
  const readers = new Map<string, Set<string>>()
  let state = await trial.changes()
  return {
    ...session,
    async restart() {
      await session.restart()
      state = await trial.changes()
    },
    async call(tool, args) {
      const before = state
      const reply = await session.call(tool, args)
      state = await trial.changes()
      const paths = changesBetween(before, state).map(({ path }) => path)
      if (session.tools().some(({ name, annotations }) => name === tool && annotations?.readOnlyHint))
        for (const path of paths) readers.set(path, (readers.get(path) ?? new Set<string>()).add(tool))
      const own = new Set(paths.filter((path) => (readers.get(path)?.size ?? 0) < 2))
      return {
        ...reply,
        failed: reply.failed || looksLikeError(reply.text),
        changed: [...before, ...state].some((change) => own.has(change.path) && looksLikeData(change)),
        addsToService: servicesHold(state) > servicesHold(before),
      }
    },
  }
}
