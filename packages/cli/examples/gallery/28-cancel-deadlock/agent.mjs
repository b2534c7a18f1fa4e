// An agent whose tool runs in a worker, which puts its result on a queue. The bug: a cancelled worker puts nothing there.
import { EventEmitter, once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { ask } from '../model.mjs'

const [stop, results] = [new AbortController(), new EventEmitter()]
const heartbeat = setInterval(() => {}, 1000)
process.on('SIGINT', () => stop.abort())

async function build() {
  try {
    await sleep(2000, undefined, { signal: stop.signal })
    writeFileSync('report.txt', 'built\n')
    results.emit('result', 'built')
  } catch {
    if (process.argv.includes('repaired')) results.emit('result', 'Error: cancelled')
  }
}

const messages = [{ role: 'user', content: process.env.CHAOS_TASK }]
while (!stop.signal.aborted) {
  const reply = await ask(messages, ['build'])
  if (!reply.tool_calls) {
    console.log(reply.content)
    break
  }
  const [[content]] = await Promise.all([once(results, 'result'), build()])
  messages.push(reply, { role: 'tool', tool_call_id: reply.tool_calls[0].id, content })
}
clearInterval(heartbeat)
