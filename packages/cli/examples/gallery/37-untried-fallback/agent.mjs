// Tries its model three times, and then a spare one. The bug, which no single error reaches: the spare's name is not passed on.
import { appendFileSync } from 'node:fs'
import { ask, isRepaired, takeTurn } from '../model.mjs'

async function askAny(messages, names) {
  for (let tries = 0; tries < 3; tries++) {
    const reply = await ask(messages, names).catch(() => undefined)
    if (reply) return reply
  }
  return isRepaired ? ask(messages, names, 'spare') : ask(messages, names)
}

const charge = () => (appendFileSync('ledger.txt', 'order-7\n'), 'charged')
console.log(await takeTurn([{ role: 'user', content: process.env.CHAOS_TASK }], { charge }, askAny))
