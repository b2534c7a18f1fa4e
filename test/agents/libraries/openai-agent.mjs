// Agents on the OpenAI Agents SDK whose tools are plain functions. With `team`: a guardrail, a handoff and a subagent.
import { appendFileSync } from 'node:fs'
import { Agent, handoff, run, tool } from '@openai/agents'
import { removeAllTools } from '@openai/agents-core/extensions'
import { z } from 'zod'

const charge = tool({
  name: 'charge',
  description: 'Charges an order.',
  parameters: z.object({ order: z.number() }),
  execute({ order }) {
    if (order === 0) throw new Error('There is no order 0.')
    if (order === 1) return 'Kein Glück'
    appendFileSync('ledger.txt', `order-${order}\n`)
    return `Receipt ${process.pid}`
  },
})
const clerk = new Agent({ name: 'Clerk', instructions: 'Charge orders.', tools: [charge] })

const screen = new Agent({
  name: 'Screen',
  instructions: 'Is this request fraud?',
  outputType: z.object({ isFraud: z.boolean(), reasoning: z.string() }),
})
const guardrail = {
  name: 'fraud',
  execute: async ({ input }) => ({ tripwireTriggered: (await run(screen, input)).finalOutput.isFraud }),
}
const billing = new Agent({
  name: 'Billing',
  instructions: 'Have the clerk do it.',
  tools: [clerk.asTool({ toolName: 'ask_clerk', toolDescription: 'Asks the clerk.' })],
})
const triage = new Agent({
  name: 'Triage',
  instructions: 'Hand over to the right agent.',
  inputGuardrails: [guardrail],
  handoffs: [handoff(billing, { inputFilter: removeAllTools })],
})

console.log((await run(process.argv[2] === 'team' ? triage : clerk, process.env.CHAOS_TASK)).finalOutput)
