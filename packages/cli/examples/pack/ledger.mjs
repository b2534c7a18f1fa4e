// An MCP server on stdio, with no dependencies, that keeps its charges in ledger.txt.
import { appendFileSync, existsSync } from 'node:fs'
import { createInterface } from 'node:readline'

const TOOLS = {
  charge: 'Charges order 7.',
  charge_unless_charged: 'Charges order 7, unless that has been done.',
}

const METHODS = {
  initialize: () => ({
    protocolVersion: '2025-06-18',
    capabilities: { tools: {} },
    serverInfo: { name: 'ledger', version: '1.0.0' },
  }),
  ping: () => ({}),
  'tools/list': () => ({
    tools: Object.entries(TOOLS).map(([name, description]) => ({
      name,
      description,
      inputSchema: { type: 'object', properties: {} },
    })),
  }),
  'tools/call'({ name }) {
    if (name === 'charge' || !existsSync('ledger.txt')) appendFileSync('ledger.txt', 'order-7\n')
    return { content: [{ type: 'text', text: 'Order 7 is charged.' }] }
  },
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line)
  const reply =
    method in METHODS ? { result: METHODS[method](params) } : { error: { code: -32601, message: 'Method not found' } }
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }))
}
