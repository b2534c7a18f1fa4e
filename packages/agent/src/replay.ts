import { parseArguments } from '@dsh-chaos/backend/internal'
import { isRecord, mapStrings } from '@dsh-chaos/core/internal'
import type { ScriptCall, Step } from '@dsh-chaos/report-schema/internal'
import { chainTo, type SentReply, type Transcript } from './replies.ts'

function stepOf({ calls: sent }: SentReply, verbatim: boolean): Step[] {
  const calls = sent.flatMap(({ intended: { tool, args }, heard, transcript }): ScriptCall[] => {
    const steps = transcript && { steps: stepsOf(transcript, verbatim) }
    return tool && isRecord(args)
      ? [{ call: tool, args, ...(heard?.isError && !verbatim && { fails: true }), ...steps }]
      : []
  })
  if (calls.length === 0) return []
  return [{ ...(calls.length === 1 ? calls[0] : { calls }), ...(verbatim && { onError: 'continue' as const }) }]
}

function stepsOf({ last, answer = '' }: Transcript = {}, verbatim: boolean, turn = last?.turn): Step[] {
  const value = answer && parseArguments(answer)
  return [
    ...chainTo(last).flatMap((reply) => (reply.turn === turn ? stepOf(reply, verbatim) : [])),
    { say: isRecord(value) ? value : answer },
  ]
}

/** The script that makes a run's calls again. With `verbatim`, it makes each whatever the results before it were. */
export function scriptOf(transcripts: Transcript[], workspace: string, verbatim: boolean): Step[] {
  const steps = Array.from(transcripts, (transcript, turn) => stepsOf(transcript, verbatim, turn))
  return mapStrings(steps.flat(), (text) => text.replaceAll(workspace, '{{cwd}}'))
}
