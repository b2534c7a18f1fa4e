import assert from 'node:assert'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { install } from '../test/support/agents.mjs'
import { chaos, exec, project, read, script } from '../test/support/cli.mjs'
import { flatMemory, median } from './measure.mjs'

/** As many again warm up, and a run may have 10,000 attempts. */
const REQUESTS = 4800

/** Sends small POSTs, one at a time on each connection, and prints how many went through in a second. */
const CLIENT = `import { connect } from 'node:net'
import tls from 'node:tls'
const { protocol, port } = new URL(process.argv[2])
const [count, connections] = process.argv.slice(3).map(Number)
const open = () => (protocol === 'https:' ? tls.connect({ port, host: 'localhost', rejectUnauthorized: false }) : connect(port, 'localhost')).setNoDelay()
const sockets = Array.from({ length: connections }, open)
const request = 'POST /refunds HTTP/1.1\\r\\nHost: localhost:' + port + '\\r\\nContent-Length: 11\\r\\n\\r\\n{"order":7}'
const send = (left) => Promise.all(sockets.map((socket) => new Promise((done) => {
  const next = () => (left-- > 0 ? socket.write(request) : done())
  socket.removeAllListeners('data').on('data', (chunk) => chunk.includes('refunded') && next())
  next()
})))
await send(count)
const began = performance.now()
await send(count)
console.log((1000 * count) / (performance.now() - began))
process.exit()`

const MOCKTTP = `const { getLocal, generateCACertificate } = require('mockttp')
generateCACertificate().then(async (https) => {
  const proxy = getLocal({ https, recordTraffic: false })
  await proxy.forAnyRequest().thenForwardTo(process.argv[1])
  await proxy.start(Number(process.argv[2]))
})`

const accepts = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(!!socket.destroy())).on('error', () => resolve(false))
  })

/** The same client, through another proxy that this command starts on `port`. */
async function theirs([command, ...args], options, url, cwd, count, connections) {
  const proxy = spawn(command, args, { ...options, stdio: 'ignore' })
  try {
    while (proxy.exitCode === null && !(await accepts(new URL(url).port))) await sleep(100)
    const rates = []
    for (let round = 0; round < 3; round++)
      rates.push(
        Number((await exec([process.execPath, 'client.mjs', url, `${count}`, `${connections}`], { cwd })).stdout),
      )
    assert.ok(rates.every(Boolean), `${command} served no request`)
    return median(rates)
  } finally {
    proxy.kill('SIGKILL')
    if (proxy.exitCode === null) await once(proxy, 'exit')
  }
}

const through = (command, service) => ({
  task: 'Send them.',
  agent: 'direct',
  tools: { send: { command, timeout: '10m' } },
  http: { pay: service },
  model: script({ call: 'send' }),
  timeout: '10m',
})

export async function* http() {
  const server = createServer((request, response) =>
    request.resume().on('end', () => response.end('{"status":"refunded"}')),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const address = `127.0.0.1:${server.address().port}`
  const [to, mitmproxy] = [`http://${address}`, `${await install('mitmproxy')}/site-packages`]
  for (const [scheme, connections] of [
    ['http', 16],
    ['https', 16],
    ['http', 1],
    ['https', 1],
  ]) {
    const url = `${scheme}://localhost:18025`
    // Each request is recorded. With no rule, only the baseline is run. The others have no sandbox either.
    const scenario = through(`node "{{dir}}/client.mjs" ${url} ${REQUESTS} ${connections} >> "{{dir}}/ours.txt"`, {
      url,
      to,
    })
    const cwd = project({ 'client.mjs': CLIENT, 'ours.txt': '', 's.chaos.yml': scenario })
    for (let round = 0; round < 3; round++)
      assert.match((await chaos(['test', '--no-sandbox'], { cwd })).stdout, /The baseline passed/)
    const ours = median(read(cwd, 'ours.txt').trim().split('\n').map(Number))
    const mitmdump = [
      'python3',
      `${mitmproxy}/bin/mitmdump`,
      '-q',
      '--mode',
      `reverse:${to}@127.0.0.1:18025`,
      '--set',
      `confdir=${cwd}`,
    ]
    const rivals = {
      mockttp: () =>
        theirs([process.execPath, '-e', MOCKTTP, to, '18025'], { cwd: mockttp }, url, cwd, REQUESTS, connections),
      mitmproxy: () =>
        theirs(mitmdump, { env: { ...process.env, PYTHONPATH: mitmproxy } }, url, cwd, REQUESTS / 10, connections),
    }
    const mockttp = await install('mockttp')
    for (const [name, measure] of Object.entries(rivals)) {
      const rate = await measure()
      const detail = `${Math.round(ours)} requests a second, against ${Math.round(rate)}`
      yield {
        label: `small requests over ${scheme} on ${connections === 1 ? 'one connection' : `${connections} connections`}, against ${name}`,
        value: ours / rate,
        unit: '×',
        // On one connection, most of the time is the machine's, in waking each process in turn.
        atLeast: connections > 1 ? 2 : undefined,
        detail,
      }
    }
  }
  server.close()
}

const ECHO = `node -e 'require("http").createServer((request, response) => request.pipe(response)).listen(8801)'`

export async function* httpMemory() {
  yield await flatMemory('each way', (megabytes) => {
    const bytes = megabytes * 1e6
    const command = `test "$(head -c ${bytes} /dev/zero | curl -fsS -T - {{http.pay}}/file | wc -c)" = ${bytes}`
    return through(command, { start: ECHO, to: 'http://localhost:8801' })
  })
}
