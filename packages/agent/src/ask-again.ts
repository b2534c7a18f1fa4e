// One more message, once the run has been judged.
import { NEXT_MESSAGE, untilItWorks, type AskAgain } from '@dsh-chaos/backend/internal'
import type { AskedAgain } from '@dsh-chaos/report-schema/internal'
import { exitWords, lastWords } from './exit-words.ts'
import type { Stage } from './stage.ts'

export async function askAgain(
  { journal, supervisor, model, start }: Stage,
  { waitsMs }: AskAgain,
): Promise<AskedAgain> {
  const turn = ++supervisor.turn
  journal.pipeline.disarm()

  async function ask(): Promise<string | undefined> {
    const from = journal.events.length
    const run = await supervisor.waitForExit(start(NEXT_MESSAGE, true))
    const unsound = journal.events.slice(from).find((event) => event.type === 'broken-history')
    if (journal.stopped) return 'It gave no answer within the timeout.'
    if (run.server) return run.server.message
    if (run.process.exitCode === 0 && model.transcripts[turn]?.answer !== undefined) return undefined
    if (unsound) return `A provider would reject its conversation, in which ${unsound.problem}.`
    return `It ended with ${exitWords(run)}${run.reached ? '' : ' before it asked its model'}.${lastWords(run)}`
  }

  let first: string | undefined
  // The reason for a rejected conversation is recorded only once.
  const failure = await untilItWorks(waitsMs, () => ask().then((why) => why && (first ??= why)), journal.over)
  return { failure }
}
