// A ledger on the official SDK: `mcp-server.mjs [stdio|http] [legacy|modern] [PORT]`. Over HTTP it prints its URL.
// `legacy` has sessions and `initialize`; `modern` is revision 2026-07-28, and refuses the older ones.
import { randomUUID } from 'node:crypto'
import { appendFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server'
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio'
import * as z from 'zod'

const [transport = 'stdio', era = 'legacy', port = 0] = process.argv.slice(2)
const text = (words) => ({ content: [{ type: 'text', text: words }] })

function ledger() {
  const server = new McpServer({ name: 'ledger', version: '1.0.0' })
  const tool = (name, input, run, more) => server.registerTool(name, { inputSchema: z.object(input), ...more }, run)
  tool('charge', { order: z.string() }, ({ order }) => {
    appendFileSync('ledger.txt', `${order}\n`)
    return text(`charged ${order}`)
  })
  tool('save', { text: z.string() }, (args) => {
    writeFileSync('saved.txt', args.text)
    return text('saved')
  })
  tool('total', {}, () => ({ ...text('{"total":1234}'), structuredContent: { total: 1234 } }), {
    outputSchema: z.object({ total: z.number() }),
  })
  tool('wait', {}, async (_args, { mcpReq }) => {
    const progressToken = mcpReq._meta?.progressToken
    if (progressToken !== undefined)
      await mcpReq.notify({ method: 'notifications/progress', params: { progressToken, progress: 1 } })
    await sleep(600_000, undefined, { signal: mcpReq.signal }).catch(() => appendFileSync('cancelled.txt', 'wait\n'))
    return text('waited')
  })
  tool('echo', { size: z.number() }, ({ size }) => text('x'.repeat(size)))
  server.registerResource('note', 'note://one', {}, ({ href }) => ({ contents: [{ uri: href, text: 'a note' }] }))
  return server
}

async function serveHttp() {
  const { NodeStreamableHTTPServerTransport, toNodeHandler } = await import('@modelcontextprotocol/node')
  const sessions = new Map()
  async function withSessions(request, response) {
    const id = request.headers['mcp-session-id']
    if (id && !sessions.has(id)) return response.writeHead(404).end()
    if (id) return sessions.get(id).handleRequest(request, response)
    const session = new NodeStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (fresh) => sessions.set(fresh, session),
      onsessionclosed: (closed) => sessions.delete(closed),
    })
    await ledger().connect(session)
    return session.handleRequest(request, response)
  }
  const handler = era === 'legacy' ? withSessions : toNodeHandler(createMcpHandler(ledger, { legacy: 'reject' }))
  const server = createServer(handler).listen(Number(port), '127.0.0.1', () =>
    console.log(`http://127.0.0.1:${server.address().port}/mcp`),
  )
}

if (transport === 'http') await serveHttp()
else if (era === 'legacy') await ledger().connect(new StdioServerTransport())
else serveStdio(ledger, { legacy: 'reject' })
