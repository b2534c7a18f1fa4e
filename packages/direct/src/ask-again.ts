// Once the run has been judged, the first call that failed for good is made again.
import { untilItWorks, type AskAgain, type CallResult, type PlayedCall } from '@dsh-chaos/backend/internal'
import { cut } from '@dsh-chaos/core/internal'
import type { AskedAgain } from '@dsh-chaos/report-schema/internal'
import { soundsWorse } from '@dsh-chaos/judge/internal'
import { MAX_REPLY, makeRead } from './reads.ts'
import type { Toolbox, ToolboxOptions } from './toolbox.ts'

export interface MadeCall {
  call: PlayedCall
  written: string
  result: CallResult
  /** Its reply with no fault, if it works then. */
  usual?: string
  /** It or an earlier call has had a fault. */
  followsFault: boolean
}

/** With no word that has a digit, as an id or a time does. */
export const steadyWords = (text: string): string =>
  text.replace(/[\w-]{1,200}/g, (word) => (/\d/.test(word) ? '' : word))

/** It may have left other data than usual, or given a wrong id, so that a later call is right to fail. */
const wentAnotherWay = ({ followsFault, result, usual = '' }: MadeCall): boolean =>
  followsFault && !result.failed && steadyWords(result.text) !== steadyWords(usual)

export function callToRepeat(made: MadeCall[], request: AskAgain | undefined): MadeCall | undefined {
  if (!request || request.calls) return request && made.find(({ written }) => written === request.calls!.again)
  const lastWorked = new Map(made.flatMap(({ written, result }, at) => (result.failed ? [] : [[written, at]])))
  const first = made.findIndex(
    ({ call, written, result, usual }, at) =>
      result.failed && !call.fails && usual !== undefined && (lastWorked.get(written) ?? -1) < at,
  )
  return made.slice(0, first).some(wentAnotherWay) ? undefined : made[first]
}

export async function askAgain(
  made: MadeCall[],
  request: AskAgain,
  toolbox: Toolbox,
  options: ToolboxOptions,
): Promise<AskedAgain> {
  const { call, written, usual = '' } = callToRepeat(made, request)!

  async function ask(): Promise<string | undefined> {
    await toolbox.reconnect(call.call)
    const reading = await makeRead(call, toolbox, options)
    if (typeof reading === 'string') return `${reading}.`
    return reading.failed || soundsWorse(reading.text, usual)
      ? `It replied: ${cut(reading.text, MAX_REPLY)}`
      : undefined
  }

  const failure = await untilItWorks(
    request.waitsMs,
    () => ask().catch((error: Error) => error.message),
    options.signal,
  )
  return { failure, calls: { tool: call.call, again: written, last: made.at(-1)!.written } }
}
