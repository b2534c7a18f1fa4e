// The "real" services here are decoys on loopback.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { APPEND, explore, judge, read, shop } from './support/cli.mjs'
import { charging, decoyMachine, lateServer, served } from './support/decoys.mjs'

const args = ['--no-sandbox']

const paying = (command, url = 'https://api.pay.test', more = {}) =>
  shop({
    tools: { charge: `${command} && ${APPEND}` },
    http: { pay: { url, replies: [{ request: 'POST /refunds', json: {} }] } },
    rules: [{ id: 'lost', target: 'http', action: 'lose-result' }],
    ...more,
  })

const CLIENTS = {
  curl: (url) => `curl -fsS -d x ${url}`,
  fetch: (url) => `node -e 'fetch("${url}", { method: "POST", body: "x" }).then((reply) => reply.json())'`,
  "Node's http": (url) =>
    `node -e '${url.split(':')[0]}.request("${url}", { method: "POST" }, (reply) => reply.resume()).end("x")'`,
  urllib: (url) => `python3 -c 'import urllib.request as r; r.urlopen("${url}", b"x")'`,
}

test.for(
  Object.keys(CLIENTS).flatMap((client) =>
    ['https://api.pay.test', 'http://api.pay.test:8080'].map((url) => [client, url]),
  ),
)('%s reaches us at %s', async ([client, url]) => {
  const { result, stderr } = await judge(paying(CLIENTS[client](`${url}/refunds`), url), { args })
  expect([result, stderr]).toEqual(['FAIL duplicate-effect', expect.stringContaining('reaches the real service')])
})

test('`url` works under `network: all` too', async () => {
  const scenario = paying(CLIENTS.curl('https://api.pay.test/refunds'), undefined, { allow: { network: 'all' } })
  expect((await judge(scenario)).result).toBe('FAIL duplicate-effect')
})

async function decoyService() {
  const seen = []
  const server = createServer(({ url }, response) => (seen.push(url), response.end('{}'))).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  // As a proxy, it leads every tunnel to itself.
  server.on('connect', ({ url }, client) => {
    seen.push(`CONNECT ${url}`)
    client.on('error', () => {}).write('HTTP/1.1 200 OK\r\n\r\n')
    client.pipe(connect(port, '127.0.0.1').on('error', () => {})).pipe(client)
  })
  onTestFinished(() => server.close())
  return { port, seen }
}

test.for([
  ['test', judge, args, {}],
  ['explore', explore, args, {}],
  ['test under `network: all`', judge, [], { allow: { network: 'all' } }],
])('%s makes no second run after a client has passed the proxy by', async ([, command, flags, more]) => {
  const { port, seen } = await decoyService()
  const url = `http://api.pay.test:${port}`
  const bypassing = `curl --noproxy '*' --resolve api.pay.test:${port}:127.0.0.1 -d x ${url}/refunds`
  const { code, stdout } = await command(paying(bypassing, url, more), { args: flags })
  expect([code, seen, stdout]).toEqual([3, ['/refunds'], expect.stringContaining('may have reached the real')])
})

test("requests to other hosts go where they would have gone: straight there, or to the user's proxy", async () => {
  const { port, seen } = await decoyService()
  const others = `curl -fsS http://other.test/plain && curl -fsSp http://other.test:81/tunnelled && curl -fsS --noproxy '' http://localhost:${port}/exempt && curl -fsSp --noproxy '' http://localhost:${port}/direct`
  const proxy = `http://127.0.0.1:${port}`
  const env = { http_proxy: proxy, https_proxy: proxy, no_proxy: 'localhost,api.pay.test' }
  const { result } = await judge(paying(`${others} && ${CLIENTS.curl('https://api.pay.test/refunds')}`), { args, env })
  expect([result, [...new Set(seen)]]).toEqual([
    'FAIL duplicate-effect',
    ['http://other.test/plain', 'CONNECT other.test:81', '/tunnelled', '/exempt', '/direct'],
  ])
})

test("a scenario's MCP server is not started on a port that the user's has", async () => {
  const machine = await decoyMachine()
  const files = { 'server.mjs': lateServer(machine.port) }
  const { report, said } = await judge(served(machine.port), { args, files })
  expect([report.runs, said]).toEqual([[], expect.stringContaining('already, and would get the calls')])
})

test('a program in the workspace is faulted in the copy, and one outside it is refused', async () => {
  const files = { 'app/pay.sh': `#!/bin/sh\ncd "$(dirname "$0")" && ${APPEND}` }
  const settings = { workspace: 'app', rules: [{ id: 'down', target: 'process', action: 'error' }] }
  const own = await judge(shop({ ...settings, tools: { charge: './pay.sh' }, programs: ['app/pay.sh'] }), {
    args,
    files,
  })
  expect([own.result, read(own.cwd, 'app/pay.sh')]).toEqual(['PASS recovered', files['app/pay.sh']])
  const other = await judge(charging('git --version', { ...settings, programs: ['git'] }), { args, files })
  expect([other.result, other.said]).toEqual(['INCONCLUSIVE unsupported', expect.stringContaining('git is not in it')])
})
