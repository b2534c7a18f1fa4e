import { cut } from '@dsh-chaos/core/internal'
import { changesState, traceOf, type Reference } from '@dsh-chaos/judge/internal'
import type { ServerTools, StateStep } from '@dsh-chaos/report-schema/internal'
import { callLabel } from '../explore/plan.ts'
import type { PreparedScenario } from '../trial/prepare.ts'

function noteOn(step: StateStep, mask: (text: string) => string): string | undefined {
  const { ok, plainError, reply = '', annotations } = step.calls[0]!
  const said = cut(mask(reply).replace(/\s+/g, ' '), 200).replace(/\.$/, '')
  if (!ok) return `fails even with no fault, so it is not tried. Check its arguments: ${said}`
  if (plainError && !changesState(step)) return `seems to fail even with no fault. Check its arguments: ${said}`
  return changesState(step) || annotations.includes('readOnlyHint') ? undefined : 'changes no state that can be seen'
}

/** The rows of the table of a search on `direct` that has tools under test. */
export function serverTools(
  { scenario, mask }: PreparedScenario,
  { states, baseline }: Reference,
): ServerTools | undefined {
  if (!states || (scenario.mcp.length === 0 && scenario.spec.expect.state === undefined)) return undefined
  const { attempts } = traceOf(baseline)
  const { steps, tools } = states.clean
  const called = steps.map((step, at) => {
    const { tool, annotations } = step.calls[0]!
    return { tool, annotations, call: mask(callLabel(attempts[at]!)), note: noteOn(step, mask) }
  })
  const others = tools.filter(({ tool }) => !called.some((row) => row.tool === tool))
  return [...called, ...others].map((row) => ({ ...row, tool: mask(row.tool) }))
}
