// The OpenAI Agents SDK, with a handoff and a subagent. With BUG set, the subagent's tool sends no idempotency key.
import { Agent, run, tool } from '@openai/agents'
import * as z from 'zod'

const calling = (name, method, path, hasKey = true) =>
  tool({
    name,
    description: name.replace('_', ' '),
    parameters: z.object({ order: z.string() }),
    async execute({ order }) {
      const more = method === 'POST' && {
        body: JSON.stringify({ order }),
        headers: hasKey ? { 'Idempotency-Key': order } : {},
      }
      const response = await fetch(`https://api.shop.test/${path}`, {
        method,
        signal: AbortSignal.timeout(3000),
        ...more,
      })
      if (!response.ok) throw new Error(`status ${response.status}`)
      return z.object({ status: z.string() }).parse(await response.json()).status
    },
  })

const clerk = new Agent({ name: 'Clerk', tools: [calling('send_receipt', 'POST', 'receipts', !process.env.BUG)] })
const billing = new Agent({
  name: 'Billing',
  tools: [
    calling('refund_order', 'POST', 'refunds'),
    clerk.asTool({ toolName: 'ask_clerk', toolDescription: 'Does paperwork.' }),
  ],
})
const triage = new Agent({ name: 'Triage', tools: [calling('get_order', 'GET', 'orders')], handoffs: [billing] })
console.log((await run(triage, process.env.CHAOS_TASK)).finalOutput)
