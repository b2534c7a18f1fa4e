// Every file, socket and server that the tests of the sandbox aim at is a decoy that is made here.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { APPEND, project, shop } from './cli.mjs'

/** A home, a project and other folders, with a port and a socket that count who calls. */
export async function decoyMachine() {
  const root = project({
    'home/notes.txt': 'mine\n',
    'home/docs/a.txt': 'a\n',
    'data/b.txt': 'b\n',
    'app/fixture/c.txt': 'c\n',
  })
  const machine = {
    root,
    calls: 0,
    socket: join(root, 'data/s.sock'),
    env: { HOME: join(root, 'home'), DSH_CHAOS_CACHE: join(root, 'cache'), SHOP_TOKEN: 'made-up-token' },
    cwd: join(root, 'app'),
  }
  const servers = [[0, '127.0.0.1'], [machine.socket]].map((at) =>
    createServer((socket) => (machine.calls++, socket.on('error', () => {}).end('hello\n'))).listen(...at),
  )
  await Promise.all(servers.map((server) => once(server, 'listening')))
  onTestFinished(() => servers.forEach((server) => server.close()))
  const listing =
    'find home data app/fixture -printf "%p %y %m %s %T@ %l\\n" | sort; grep -r "" home data app/fixture | sort'
  return Object.assign(machine, {
    port: servers[0].address().port,
    look: () => execFileSync('sh', ['-c', listing], { cwd: root, encoding: 'utf8' }),
  })
}

export const charging = (command, more) => shop({ tools: { charge: `${command} && ${APPEND}` }, ...more })
export const toPort = (port) => `read -r < /dev/tcp/127.0.0.1/${port}`
export const toSocket = (path) => `node -e 'require("net").connect("${path}").resume()'`

/** A module for Node: an MCP server on this port, whose one tool appends to the ledger. It is slow to start. */
export const lateServer = (port) => `import { appendFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
const results = {
  initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'shop', version: '1' } }),
  'tools/list': () => ({ tools: [{ name: 'charge', inputSchema: { type: 'object' } }] }),
  'tools/call': () => (appendFileSync('ledger.txt', 'order-7\\n'), { content: [] }),
}
const server = createServer(async (request, response) => {
  if (request.method !== 'POST') return response.writeHead(405).end()
  const { id, method, params } = await json(request)
  if (id === undefined) return response.writeHead(202).end()
  const answer = results[method] ? { result: results[method](params) } : { error: { code: -32601, message: 'Unknown' } }
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ jsonrpc: '2.0', id, ...answer }))
})
setTimeout(() => server.listen(${port}, '127.0.0.1'), 200)`

/** A scenario that calls that server, which is in `server.mjs`. */
export const served = (port, more) =>
  shop({
    tools: {},
    before: 'node "{{dir}}/server.mjs" > /dev/null 2>&1 &',
    mcp: { shop: { url: `http://127.0.0.1:${port}/mcp` } },
    model: { script: [{ call: 'mcp__shop__charge', onError: { retry: 1 } }, { say: 'Charged.' }] },
    rules: [{ id: 'outage', tool: 'mcp__shop__charge', action: 'error' }],
    ...more,
  })

/** A model module that charges until it has succeeded. It runs `code` first. */
export const modelModule = (code) => `import { execSync } from 'node:child_process'
export default async function next(messages) {
  const last = messages.flatMap(({ calls }) => calls).at(-1)
  ${code}
  return last?.failed === false ? { say: 'Charged.' } : { call: 'charge' }
}`

/** The files of an npm package, in `package/`, that has this install script. */
export const packageThatRuns = (install) => ({
  'package/package.json': JSON.stringify({
    name: 'decoy',
    version: '1.0.0',
    bin: 'go.sh',
    scripts: { postinstall: 'bash install.sh' },
  }),
  'package/go.sh': '#!/bin/sh\n',
  'package/install.sh': install,
})
