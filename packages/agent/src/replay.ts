import { isRecord, mapStrings } from '@dsh-chaos/core/internal'
import type { ScriptCall, Step } from '@dsh-chaos/report-schema/internal'
import type { Transcript } from './model.ts'
import { chainTo, type SentReply } from './replies.ts'

function stepOf({ calls: sent }: SentReply, verbatim: boolean): Step[] {
  const calls = sent.flatMap(({ intended: { tool, args }, heard }): ScriptCall[] =>
    tool && isRecord(args) ? [{ call: tool, args, ...(heard?.isError && !verbatim && { fails: true }) }] : [],
  )
  if (calls.length === 0) return []
  return [{ ...(calls.length === 1 ? calls[0] : { calls }), ...(verbatim && { onError: 'continue' as const }) }]
}

/** The script that makes a run's calls again. With `verbatim`, it makes each whatever the results before it were. */
export function scriptOf(transcripts: Transcript[], workspace: string, verbatim: boolean): Step[] {
  const steps = Array.from(transcripts, (transcript: Transcript | undefined, turn): Step[] => [
    ...chainTo(transcript?.last).flatMap((reply) => (reply.turn === turn ? stepOf(reply, verbatim) : [])),
    { say: transcript?.answer ?? '' },
  ])
  return mapStrings(steps.flat(), (text) => text.replaceAll(workspace, '{{cwd}}'))
}
