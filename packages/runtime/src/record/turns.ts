import type { Recorder } from '@dsh-chaos/backend/internal'
import { unsoundness } from '@dsh-chaos/backend/internal'
import type { HistoryEvent } from '@dsh-chaos/report-schema/internal'
import type { Context } from 'cordis'
import { addedMessage, readConversation, textOf } from '../host/conversation.ts'
import { innermostProbe } from '../host/innermost.ts'
import { listen, service } from '../host/services.ts'
import type { Message, Session } from '../host/types.ts'

const NO_KEY =
  'The model has no API key. For the real model, export DEEPSEEK_API_KEY. To run with no key, give a script: ' +
  '`model: {script: [...]}` in a scenario, or `run --script FILE`.'

/** Records how the root agent's turns start and end. */
export function watchTurns(ctx: Context, recorder: Recorder, details: boolean): void {
  const emit = (event: HistoryEvent): void => ctx.emit('tool-chaos/history', event)
  const tookHold = innermostProbe(ctx)
  let root: string | undefined
  /** The latest reply and what follows it, which no request has carried to the model yet. */
  let unsent: Message[] = []

  function arm(session: Session): void {
    root = session.id
    const tools = service(ctx, 'tools')?.schemas?.(service(ctx, 'agents')?.get(root))
    const parameters = details
      ? Object.fromEntries((tools ?? []).map((tool) => [tool.name, tool.parameters]))
      : undefined
    if (tools && tookHold()) return emit({ type: 'armed', tools: tools.map(({ name }) => name).sort(), parameters })
    const missing = tools ? 'see every attempt of a call' : 'list its tools (it has no `tools.schemas`)'
    const message = `This DSH release does not let dsh-chaos ${missing}, so no verdict would be true.`
    emit({ type: 'problem', code: 'evidence-incomplete', message })
  }

  listen(ctx, 'session/event', {}, (session, event) => {
    const { type, data } = event
    if (type === 'turn/start' && root === undefined) arm(session)
    if (session.id !== root) return
    if (type === 'turn/start') {
      unsent = []
      emit({ type: 'turn-start' })
    }
    const message = addedMessage(event)
    if (message?.role === 'assistant') unsent = [message]
    else if (message && unsent.length > 0) unsent.push(message)
    if (type !== 'turn/end') return
    // The session's next request would hold these too.
    const conversation = readConversation(unsent)
    recorder.brokenHistory(unsoundness(conversation), conversation)
    const code = data.reason?.error?.code
    const missingKey = code === 'MISSING_CREDENTIAL' ? NO_KEY : undefined
    recorder.turnEnd({ reason: data.reason?.kind ?? 'unknown', code, missingKey, answer: textOf(unsent[0]?.content) })
  })
}
