import { cut, isRead } from '@dsh-chaos/core/internal'
import { changesState, readTrace, type Reference } from '@dsh-chaos/judge/internal'
import type { Attempt, ServerTools, StateStep } from '@dsh-chaos/report-schema/internal'
import { callLabel } from '../explore/plan.ts'
import type { PreparedScenario } from '../trial/prepare.ts'

function noteOn(step: StateStep, mask: (text: string) => string): string | undefined {
  const call = step.calls[0]!
  const { ok, plainError, reply = '' } = call
  const said = cut(mask(reply).replace(/\s+/g, ' '), 200).replace(/\.$/, '')
  if (!ok) return `fails even with no fault, so it is not tried. Check its arguments: ${said}`
  if (plainError && !changesState(step)) return `seems to fail even with no fault. Check its arguments: ${said}`
  return changesState(step) || isRead(call) ? undefined : 'changes no state that can be seen'
}

/** The rows of the table of a search on `direct` that has tools under test. */
export function serverTools(
  { scenario, mask }: PreparedScenario,
  { states, baseline }: Reference,
): ServerTools | undefined {
  if (!states || (scenario.mcp.length === 0 && scenario.spec.expect.state === undefined)) return undefined
  const attempts = new Map<number | undefined, Attempt>(readTrace(baseline).attempts.map((one) => [one.id, one]))
  const { steps, tools } = states.clean
  const called = steps.map((step) => {
    const { tool, annotations, attempt } = step.calls[0]!
    return { tool, annotations, call: mask(callLabel(attempts.get(attempt)!)), note: noteOn(step, mask) }
  })
  const others = tools.filter(({ tool }) => !called.some((row) => row.tool === tool))
  return [...called, ...others].map((row) => ({ ...row, tool: mask(row.tool) }))
}
