import type { RuleInput } from '@dsh-chaos/core'
import { count, cut, stringify } from '@dsh-chaos/core/internal'
import type { ScriptCall, Step } from '@dsh-chaos/report-schema/internal'
import { MASK, maskData, type Mask } from '@dsh-chaos/secrets/internal'
import type { Repeat } from './repeats.ts'
import { callsIn, holdsSecret, onlyReads } from './review.ts'
import type { RecordedFailure } from './sessions/types.ts'

/** A recorded failure, as rules that stage it again. */
export interface Incident {
  rule: RuleInput
  /** The other reading of the log, if it cannot tell whether the work happened. */
  alternative?: RuleInput
}

/** With these codes the host refused the call, so no work was done. */
const NO_WORK = /^(INVALID_ARGS|UNKNOWN_TOOL|ABORTED_BEFORE_DISPATCH|TOOL_NOT_STARTED|FS_\w+)$/
const MAX_PATTERN_TEXT = 80
const MAX_MESSAGE = 200

/** A regex that picks this call out by the longest text in its arguments. */
function patternFor({ call, args = {} }: ScriptCall, mask: Mask): string | undefined {
  const masked = maskData(args, mask)
  const texts = call === 'bash' ? [masked.command] : Object.values(masked)
  const [longest] = texts
    .flatMap((text) => (typeof text === 'string' && !text.includes(MASK) ? text.split('{{cwd}}') : []))
    .sort((a, b) => b.length - a.length)
  const start = Array.from(longest ?? '')
    .slice(0, MAX_PATTERN_TEXT)
    .join('')
  return (
    JSON.stringify(start)
      .slice(1, -1)
      .replace(/[.*+?^${}()|[\]\\]/g, '\\$&') || undefined
  )
}

/** What makes an injected failure read as the recorded one did. */
function wordingOf({ code, text }: RecordedFailure, mask: Mask): Partial<RuleInput> {
  const line = text.split('\n').find((candidate) => !/^(|\(no output\)|\[stderr\])$/.test(candidate)) ?? ''
  const said = holdsSecret(line, mask) ? '' : cut(line.replace(/^Error: /, ''), MAX_MESSAGE)
  const exitCode = Number(/^exit code (\d+)$/.exec(code ?? '')?.[1])
  const ending = exitCode > 0 && exitCode < 256 ? { exitCode } : { code: code?.includes(' ') ? null : (code ?? null) }
  return { ...ending, ...(code === 'timed out' && { code: 'TOOL_TIMEOUT' }), ...(said && { message: said }) }
}

/** The rules that fail each folded call as often as the recording did. */
export function incidentsOf(steps: Step[], repeats: Repeat[], mask: Mask): Incident[] {
  const calls = callsIn(steps).map(({ call }) => call)
  const folded = repeats.filter((repeat) => repeat.folded)
  const triesOf = (call: ScriptCall): number =>
    1 + (folded.find((repeat) => repeat.call.args === call.args)?.failures.length ?? 0)

  return folded.map(({ call, failures }, at): Incident => {
    const argumentsPattern = patternFor(call, mask)
    const matches = new RegExp(argumentsPattern ?? '')
    const afterMatches = calls
      .slice(
        0,
        calls.findIndex(({ args }) => args === call.args),
      )
      .filter((earlier) => earlier.call === call.call && matches.test(stringify(earlier.args)))
      .reduce((sum, earlier) => sum + triesOf(earlier), 0)
    const ruleFor = (action: 'error' | 'lose-result'): RuleInput => ({
      id: `incident-${at + 1}`,
      tool: call.call,
      action,
      ...(argumentsPattern && { argumentsPattern }),
      ...(afterMatches > 0 && { afterMatches }),
      ...(failures.length > 1 && { maxInjections: failures.length }),
      ...wordingOf(failures[0]!, mask),
    })
    const noWork = onlyReads(call) || failures.every(({ code }) => NO_WORK.test(code ?? ''))
    return noWork ? { rule: ruleFor('error') } : { rule: ruleFor('lose-result'), alternative: ruleFor('error') }
  })
}

/** Points a repeat out to the user. */
export function describeRepeat({ step, call, failures, folded }: Repeat): string {
  const code = failures[0]!.code
  const what = `Step ${step} (${call.call}) failed ${count(failures.length, 'time')}${code ? ` (${code})` : ''} and was sent again.`
  if (folded)
    return `${what} It is now one step that retries, and \`rules\` stages the failure: run \`dsh-chaos test\` to see what the repeat did.`
  return `${what} Other work lies between the tries, so the script makes each of them: if the first did its work, so does the baseline, twice. Keep one, with \`onError: {retry: 1}\`.`
}
