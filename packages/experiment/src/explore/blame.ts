// Whose bug is it? Each failure is run once more, with no plugin under test.
import { isTool, list, ruleSchema } from '@dsh-chaos/core/internal'
import { judgeTrial, readTrace, type Reference } from '@dsh-chaos/judge/internal'
import { isPass, type ExploreFailure, type Observation } from '@dsh-chaos/report-schema/internal'
import { mapSettled } from '../concurrent.ts'
import { planAskAgain } from '../trial/ask-again.ts'
import { observe } from '../trial/observe.ts'
import { prepareScenario } from '../trial/prepare.ts'
import type { Search } from './search.ts'

function wordsFor({ findings: [own] }: ExploreFailure, seen: Observation, reference: Reference, who: string): string {
  const { tools = [] } = readTrace(seen)
  const usual = readTrace(reference.baseline)
  const called = usual.attempts.filter(isTool).map(({ tool }) => tool)
  const lacking = [...new Set(called)].filter((tool) => usual.tools?.includes(tool) && !tools.includes(tool))
  if (tools.length > 0 && lacking.length > 0) return `${who} cannot be compared, since it has no ${list(lacking)}.`
  const { status, findings } = judgeTrial(seen, reference)
  if (isPass(status)) return `${who} passes, so the plugins bring this about.`
  if (status !== 'failed') return `${who} gives no verdict on these faults, so we cannot tell whether it fails too.`
  const isSame = findings.some(({ code, about }) => code === own!.code && String(about) === String(own!.about))
  return isSame ? `${who} fails in the same way.` : `${who} fails too, but in another way (${findings[0]!.code}).`
}

/** A live model would cost money, and might go another way by chance. */
export async function withBlame(
  { prepared, reference, skipWaits, ranges, lanes }: Search,
  failures: ExploreFailure[],
): Promise<ExploreFailure[]> {
  const { context, scenario, seed, mask } = prepared
  const { spec, agent, kind } = scenario
  if (agent.name !== 'dsh' || spec.plugins.length === 0 || kind !== 'script' || failures.length === 0) return failures
  const who = spec.patches.length > 0 ? 'DSH with only the patches' : 'DSH alone'
  try {
    const bare = await prepareScenario(context, { ...scenario, spec: { ...spec, plugins: [] }, warnings: [] })
    bare.dataFiles = prepared.dataFiles
    return await mapSettled(failures, lanes, async (failure) => {
      const rules = failure.rules.map((rule) => ruleSchema.parse(rule))
      const seen = await observe(
        bare,
        { mode: 'experiment', rules, seed, skipWaits, ranges, askAgain: planAskAgain(bare, rules) },
        { keep: false },
      )
      const withoutPlugins = mask(wordsFor(failure, seen, reference, who))
      return { ...failure, findings: failure.findings.with(0, { ...failure.findings[0]!, withoutPlugins }) }
    })
  } catch (error) {
    if (!context.signal.aborted) throw error
    return failures
  }
}
