import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js'
import { generateText, stepCountIs } from 'ai'
import { MockLanguageModelV3 } from 'ai/test'
import { expect, test } from 'vitest'
import { charge, charges } from '../examples/ai-sdk.mjs'
import { server } from '../examples/mcp-server.mjs'

test('around a tool of the AI SDK, a scripted model that retries a lost reply charges twice', async () => {
  const model = new MockLanguageModelV3({
    doGenerate: async () => ({
      content: [{ type: 'tool-call', toolCallId: crypto.randomUUID(), toolName: 'charge', input: '{"order":7}' }],
      finishReason: { unified: 'tool-calls' },
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    }),
  })
  const { steps } = await generateText({
    model,
    prompt: 'Charge order 7.',
    tools: { charge },
    stopWhen: stepCountIs(2),
  })
  expect(steps.map(({ content }) => content.at(-1).type)).toEqual(['tool-error', 'tool-result'])
  expect(charges).toEqual([7, 7])
})

test('around a handler of the MCP SDK, the client gets an error and then the result', async () => {
  const [near, far] = InMemoryTransport.createLinkedPair()
  const client = new Client({ name: 'test', version: '1' })
  await Promise.all([server.connect(far), client.connect(near)])
  const ask = () => client.callTool({ name: 'stock', arguments: { item: 'tea' } })
  expect(await ask()).toMatchObject({ isError: true, content: [{ text: 'warehouse offline' }] })
  expect(await ask()).toEqual({ content: [{ type: 'text', text: '12 of tea' }] })
})
