// Faults around a tool of the Vercel AI SDK.
import { createChaos } from '@dsh-chaos/core'
import { tool } from 'ai'
import * as z from 'zod'

const chaos = createChaos({ rules: [{ id: 'lost', tool: 'charge', action: 'lose-result' }] })

export const charges = []

export const charge = tool({
  description: 'Charges an order.',
  inputSchema: z.object({ order: z.number() }),
  execute: chaos.wrap('charge', async ({ order }) => ({ receipt: charges.push(order) })),
})
