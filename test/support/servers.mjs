// Real MCP servers for tests and benchmarks: those of others at pinned versions, and the ledger over HTTP.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { install } from './agents.mjs'
import { project, repo } from './cli.mjs'

export const LEDGER = repo('test/support/mcp-server.mjs')

export async function installServers(language) {
  const folder = await install(`${language}-servers`)
  const entry = (name) => join(folder, 'node_modules/@modelcontextprotocol', name, 'dist/index.js')
  return language === 'node'
    ? {
        folder,
        memory: entry('server-memory'),
        filesystem: entry('server-filesystem'),
        everything: entry('server-everything'),
      }
    : { env: { PYTHONPATH: join(folder, 'site-packages') } }
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** A `before` command that starts a server, and waits until it listens. */
export const listening = (command, port) =>
  `${command} > /dev/null 2>&1 & until (: < /dev/tcp/127.0.0.1/${port}) 2> /dev/null; do sleep 0.05; done`

/** Starts the ledger on HTTP, with its files in `cwd`. */
export async function httpLedger(era, cwd) {
  const child = spawn(process.execPath, [LEDGER, 'http', era], { cwd, stdio: ['ignore', 'pipe', 'inherit'] })
  const [line] = await once(child.stdout, 'data')
  return { url: String(line).trim(), stop: () => child.kill() }
}

/**
 * The command of a server with no SDK, which starts quickly. Each tool is code that has `fs` and `args`, and returns its
 * text. It lists one tool on each page. `listing` adds to a tool's entry, and `prelude` is code to run first.
 */
export function tinyServer(tools, { listing = {}, prelude = '' } = {}) {
  const source = `const fs = require('fs'); ${prelude}
const tools = { ${Object.entries(tools).map(([name, code]) => `${JSON.stringify(name)}: async (args) => { ${code} }`)} }
const names = Object.keys(tools)
const text = (text = '', isError) => ({ content: [{ type: 'text', text }], isError })
const methods = {
  initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'tiny', version: '1' } }),
  'tools/list': ({ cursor = 0 }) => ({
    tools: names.slice(+cursor, +cursor + 1).map((name) => ({ name, inputSchema: { type: 'object' }, ...${JSON.stringify(listing)}[name] })),
    nextCursor: +cursor + 1 < names.length ? String(+cursor + 1) : undefined,
  }),
  'tools/call': (call) => tools[call.name](call.arguments).then(text, (error) => text(error.message, true)),
}
require('readline').createInterface({ input: process.stdin }).on('line', async (line) => {
  const { id, method, params = {} } = JSON.parse(line)
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: await methods[method](params) }))
})`
  return `node "${join(project({ 'server.cjs': source }), 'server.cjs')}"`
}
