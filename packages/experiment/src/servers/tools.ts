import { cut, isRead } from '@dsh-chaos/core/internal'
import { readTrace, serverExchanges, type BaselineStep, type Reference } from '@dsh-chaos/judge/internal'
import type { ServerTools } from '@dsh-chaos/report-schema/internal'
import { callLabel } from '../explore/plan.ts'
import type { PreparedScenario } from '../trial/prepare.ts'
import { callSteps, changesState } from './steps.ts'

function noteOn(step: BaselineStep, mask: (text: string) => string): string | undefined {
  const call = step.calls[0]!
  const { outcome, reply } = call
  const said = cut(mask(reply?.text ?? '').replace(/\s+/g, ' '), 200).replace(/\.$/, '')
  if (outcome !== 'ok') return `fails even with no fault, so it is not tried. Check its arguments: ${said}`
  if (reply?.isPlainError && !changesState(step))
    return `seems to fail even with no fault. Check its arguments: ${said}`
  return changesState(step) || isRead(call) ? undefined : 'changes no state that can be seen'
}

/** The rows of the table of a search on `direct` that has tools under test. */
export function serverTools({ scenario, mask }: PreparedScenario, reference: Reference): ServerTools | undefined {
  if (!reference.isDirect || (scenario.mcp.length === 0 && scenario.spec.expect.state === undefined)) return undefined
  const hints = readTrace(reference.baseline).annotations
  const exchanges = serverExchanges(reference.baseline)
  const called = callSteps(reference).map((step) => {
    const { tool } = step.calls[0]!
    const made = exchanges.find(({ call }) => call === step.calls[0])?.made ?? []
    const requests = made.length > 0 ? made.map((one) => mask(callLabel(one))) : undefined
    const note =
      requests && !step.calls[0]!.reply?.isPlainError && step.calls[0]!.outcome === 'ok'
        ? undefined
        : noteOn(step, mask)
    return { tool, annotations: hints[tool] ?? [], call: mask(callLabel(step.calls[0]!)), requests, note }
  })
  const others = Object.entries(hints).flatMap(([tool, annotations]) =>
    called.some((row) => row.tool === tool) ? [] : { tool, annotations },
  )
  return [...called, ...others].map((row) => ({ ...row, tool: mask(row.tool) }))
}
