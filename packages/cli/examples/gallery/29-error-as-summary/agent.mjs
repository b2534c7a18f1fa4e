// An agent that has its history summarised once. The bug: if that fails, the error takes the summary's place.
import { appendFileSync } from 'node:fs'
import { ask } from '../model.mjs'

let messages = [{ role: 'user', content: process.env.CHAOS_TASK }]

async function compact() {
  const summary = await ask([...messages, { role: 'user', content: 'Summarise this conversation.' }]).then(
    ({ content }) => content,
    (error) => (process.argv.includes('repaired') ? undefined : `Error generating summary: ${error.message}`),
  )
  if (summary) messages = [messages[0], { role: 'user', content: summary }]
}

for (let step = 1; ; step++) {
  const reply = await ask(messages, ['charge'])
  if (!reply.tool_calls) {
    console.log(reply.content)
    break
  }
  appendFileSync('ledger.txt', 'order-7\n')
  messages.push(reply, { role: 'tool', tool_call_id: reply.tool_calls[0].id, content: 'ok' })
  if (step === 1) await compact()
}
