// The Vercel AI SDK, with a tool that calls `fetch`. With BUG set, the tool does not look at the reply.
import { createAnthropic } from '@ai-sdk/anthropic'
import { generateText, stepCountIs, tool } from 'ai'
import * as z from 'zod'

const refund = tool({
  description: 'Refunds a charge in full.',
  inputSchema: z.object({ charge: z.string() }),
  async execute({ charge }) {
    const response = await fetch('https://api.pay.test/v1/refunds', {
      method: 'POST',
      headers: { 'Idempotency-Key': `refund-${charge}` },
      body: JSON.stringify({ charge }),
      signal: AbortSignal.timeout(3000),
    })
    if (process.env.BUG) return 'succeeded'
    if (!response.ok) throw new Error(`The refund failed with status ${response.status}.`)
    return response.json()
  },
})

const { text, finishReason } = await generateText({
  model: createAnthropic({ baseURL: process.env.CHAOS_MODEL_URL })('claude-sonnet-4-5'),
  tools: { refund },
  prompt: process.env.CHAOS_TASK,
  stopWhen: stepCountIs(10),
})
console.log(text)
if (finishReason !== 'stop') process.exitCode = 1
