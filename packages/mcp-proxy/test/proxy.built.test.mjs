// The proxy, between the official client and the official server, on each transport and revision.
import assert from 'node:assert'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer, request } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { createRecorder } from '@dsh-chaos/backend/internal'
import { createPipeline, parseConfig } from '@dsh-chaos/core/internal'
import { NO_SANDBOX } from '@dsh-chaos/sandbox/internal'
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import fc from 'fast-check'
import { describe, expect, onTestFinished, test } from 'vitest'
import { exec, filesIn, project, until } from '../../../test/support/cli.mjs'
import { freePort, httpLedger, LEDGER } from '../../../test/support/servers.mjs'
import { MAX_MESSAGE_BYTES } from '../src/messages.ts'
import { startProxy } from '../src/proxy.ts'

/** Each rule fires on the call whose arguments name it. */
const aimed = (rules) =>
  Object.entries(rules).map(([id, rule]) => ({ id, tool: 'mcp__*', action: id, argumentsPattern: `"${id}"`, ...rule }))

async function proxied({ server, standIns = [], rules = {}, workspace = project(), ...own }) {
  const events = []
  const emit = (event) => events.push(event)
  const config = parseConfig({ enabled: true, dryRun: false, rules: aimed(rules) })
  const recorder = createRecorder({ once: [], limits: [], details: true }, { emit, halt() {} })
  const servers = server ? [{ name: 'shop', ...server }] : []
  const pipeline = { ...createPipeline(config, { emit, recorder }), ...own }
  const proxy = await startProxy({
    servers,
    standIns,
    workspace,
    dir: workspace,
    env: {},
    sandbox: NO_SANDBOX,
    emit,
    pipeline,
  })
  onTestFinished(proxy.close)
  const executions = () => events.filter(({ type }) => type === 'body').length
  return { proxy, events, executions, files: () => filesIn(workspace), workspace }
}

async function clientOf({ url, command, args }, { era = 'legacy', face = 'stdio' } = {}) {
  const mode = era === 'modern' ? { pin: '2026-07-28' } : 'legacy'
  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode } })
  await client.connect(
    face === 'http' ? new StreamableHTTPClientTransport(new URL(url)) : new StdioClientTransport({ command, args }),
  )
  onTestFinished(() => client.close())
  await client.listTools()
  const call = (name, input, options) => client.callTool({ name, arguments: input }, options)
  return Object.assign(client, { call })
}

async function ledger({ upstream, era }, rules) {
  const workspace = project()
  const http = upstream === 'http' && (await httpLedger(era, workspace))
  if (http) onTestFinished(http.stop)
  const server = http ? { url: http.url } : { command: `node "${LEDGER}" stdio ${era}` }
  return proxied({ server, rules, workspace })
}

const said = ({ content }) => content[0].text

const WAYS = ['legacy', 'modern'].flatMap((era) => [
  { face: 'stdio', upstream: 'stdio', era },
  { face: 'http', upstream: 'http', era },
  { face: 'stdio', upstream: 'http', era },
])

test.each(WAYS)('every fault is real from $face to $upstream, on the $era revision', async (way) => {
  const { proxy, files, events, executions } = await ledger(way, {
    error: {},
    deny: { code: '-32603' },
    'lose-result': {},
    block: {},
    duplicate: {},
    delay: { delayMs: 10 },
    hang: {},
    abort: { delayMs: 200 },
    truncate: {},
    empty: {},
    flood: { bytes: 300_000 },
    corrupt: {},
    misfit: { action: 'corrupt', replace: { total: 'many' } },
    before: { action: 'disconnect', at: 'start' },
    disconnect: {},
  })
  const client = await clientOf(proxy.servers.shop, way)
  const charge = (order, options) => client.call('charge', { order }, options)
  expect(proxy.tools()).toContain('mcp__shop__charge')
  expect((await client.readResource({ uri: 'note://one' })).contents[0].text).toBe('a note')

  expect(said(await charge('plain'))).toBe('charged plain')
  for (const fault of ['error', 'lose-result', 'block']) expect((await charge(fault)).isError).toBe(true)
  await expect(charge('deny')).rejects.toMatchObject({ code: -32603 })
  await expect(charge('hang', { timeout: 300 })).rejects.toThrow(/timed out/)
  for (const fault of ['duplicate', 'delay']) expect(said(await charge(fault))).toBe(`charged ${fault}`)
  expect(said(await charge('truncate'))).toBe('charged ')
  expect(said(await charge('empty'))).toBe('')
  expect(said(await charge('flood'))).toHaveLength(300_000)
  const charged = ['plain', 'lose-result', 'block', 'duplicate', 'duplicate', 'delay', 'truncate', 'empty', 'flood']
  expect(files()['ledger.txt']).toBe(`${charged.join('\n')}\n`)
  expect(executions()).toBe(charged.length)

  const corrupted = await client.call('total', { why: 'corrupt' })
  expect(corrupted.structuredContent.total).not.toBe(1234)
  expect(JSON.parse(said(corrupted))).toEqual(corrupted.structuredContent)
  expect((await client.call('total', { why: 'misfit' })).structuredContent).toEqual({ total: 1234 })
  expect(events.findLast(({ decision }) => decision).decision.message).toMatch(/output schema/)

  // The client's own cancellation and an injected one both reach the server, and its progress reaches the client.
  const cancel = new AbortController()
  await expect(client.call('wait', {}, { signal: cancel.signal, onprogress: () => cancel.abort() })).rejects.toThrow()
  await until(() => files()['cancelled.txt'] === 'wait\n')
  expect(said(await client.call('wait', { why: 'abort' }))).toMatch(/aborted/)
  await until(() => files()['cancelled.txt'] === 'wait\nwait\n')

  await expect(charge('before')).rejects.toThrow()
  const again = await clientOf(proxy.servers.shop, way)
  await expect(again.call('charge', { order: 'disconnect' })).rejects.toThrow()
  expect(files()['ledger.txt']).toMatch(/flood\ndisconnect\n$/)
  expect(proxy.problems()).toEqual([])
})

test.each(['http', 'stdio'])('an expired session does no work until a client on %s starts a new one', async (face) => {
  const way = { face, upstream: 'http', era: 'legacy' }
  const { proxy, files } = await ledger(way, { expire: {} })
  const client = await clientOf(proxy.servers.shop, way)
  for (const order of ['expire', 'later'])
    await expect(client.call('charge', { order })).rejects.toThrow(/Session not found/)
  await (await clientOf(proxy.servers.shop, way)).call('charge', { order: 'renewed' })
  expect(files()).toEqual({ 'ledger.txt': 'renewed\n' })
})

test('a full disk fails the writes of a server behind a wrapper, and only during that call', async () => {
  const server = { command: `sh -c 'node "${LEDGER}"; true'` }
  const { proxy, files } = await proxied({ server, rules: { 'disk-full': {} } })
  const client = await clientOf(proxy.servers.shop)
  await client.call('save', { text: 'old' })
  expect(said(await client.call('save', { text: 'disk-full' }))).toMatch(/ENOSPC/)
  expect(files()['saved.txt']).toBe('')
  await client.call('save', { text: 'new' })
  expect(files()['saved.txt']).toBe('new')
})

test.each(['legacy', 'modern'])('stand-ins are one more server, on the %s revision', async (era) => {
  const standIns = [
    { name: 'save', command: 'echo "$CHAOS_ARG_TEXT" > saved.txt', parameters: { required: ['text'] } },
    { name: 'slow', command: 'sleep 600; echo late > late.txt', timeout: 200 },
  ]
  const rules = { 'disk-full': { tool: 'save' }, abort: { tool: 'slow', delayMs: 0 } }
  const { proxy, files, events } = await proxied({ standIns, rules })
  const client = await clientOf(proxy.servers.tools, { era })
  expect(proxy.tools()).toEqual(['save', 'slow'])
  expect((await client.call('save', {})).isError).toBe(true)
  expect(events.at(-1)).toMatchObject({ code: 'INVALID_ARGS', refused: true })
  expect((await client.call('save', { text: 'disk-full' })).isError).toBe(true)
  await client.call('save', { text: 'kept' })
  expect(said(await client.call('slow', {}))).toMatch(/timed out after 0.2 s/)
  expect(said(await client.call('slow', { why: 'abort' }))).toMatch(/aborted/)
  await expect(client.call('nothing', {})).rejects.toThrow(/not found/)
  expect(files()).toEqual({ 'saved.txt': 'kept\n' })
})

/** Sends these bytes through the shim, and gives all that comes back. */
async function exchange({ command, args }, bytes) {
  const shim = spawn(command, args, { env: {} })
  const chunks = []
  shim.stdout.on('data', (chunk) => chunks.push(chunk))
  shim.stdin.on('error', () => {}).end(bytes)
  await once(shim, 'close')
  return Buffer.concat(chunks)
}

describe('what it does not fault', () => {
  test('passes through byte for byte, in both directions and in order', async () => {
    const { proxy } = await proxied({ server: { command: 'cat' } })
    const line = fc.oneof(
      fc.uint8Array(),
      fc.json().map((text) => Buffer.from(text)),
      fc.constant(Buffer.from('{ "id": 12345678901234567890, "method": "x/new", "params": {"n": 1.0} }\r')),
      fc
        .nat()
        .map((id) =>
          Buffer.from(
            `{"id": "${id}",  "method":"tools/call", "params":{"name":"a"}}\n{"id":"${id}", "result": {"n":1e3}}`,
          ),
        ),
    )
    const lines = fc
      .sample(line, { seed: 7, numRuns: 400 })
      .filter((one, at, all) => all.findIndex((other) => Buffer.compare(one, other) === 0) === at)
    const bytes = Buffer.concat([...lines.flatMap((one) => [one, Buffer.from('\n')]), Buffer.from('no line end')])
    expect((await exchange(proxy.servers.shop, bytes)).toString('latin1')).toBe(bytes.toString('latin1'))
  })

  test('is recorded with its ending', async () => {
    const { proxy, events } = await proxied({ server: { command: `node "${LEDGER}"` } })
    const client = await clientOf(proxy.servers.shop)
    await client.call('charge', { order: '7' })
    await client.call('charge', { order: 7 })
    await client.call('total', {})
    await client.call('nothing', {}).catch(() => {})
    const stop = new AbortController()
    await client.call('wait', {}, { signal: stop.signal, onprogress: () => stop.abort() }).catch(() => {})
    await new Promise((onprogress) => client.call('wait', {}, { onprogress }).catch(() => {}))
    await proxy.close()
    expect(events.filter(({ type }) => type === 'attempt-end').map(({ ok, code }) => code ?? ok)).toEqual([
      true,
      'INVALID_ARGS',
      true,
      '-32602',
      expect.stringMatching(/ABORT|CANCEL/),
      'CONNECTION_CLOSED',
    ])
  })

  test('may come from a file', async () => {
    const { proxy } = await proxied({ server: { command: 'cat' } })
    const { command, args } = proxy.servers.shop
    const { stdout } = await exec(['sh', '-c', '"$@" < in', '-', command, ...args], { cwd: project({ in: 'a\nb\n' }) })
    expect(stdout).toBe('a\nb\n')
  })

  test('is a problem if it cannot be recorded', async () => {
    const run = () => assert.fail('no room')
    const { proxy } = await proxied({ server: { command: 'cat' }, run })
    await exchange(proxy.servers.shop, '{"id":1,"method":"tools/call","params":{"name":"a"}}\n')
    expect(proxy.problems().join()).toMatch(/no room/)
  })

  test('is a problem if it hides a tool call', async () => {
    const { proxy } = await proxied({ server: { command: 'cat' } })
    await exchange(proxy.servers.shop, '[{"id":1,"method":"tools/call","params":{"name":"a"}}]\n')
    expect(proxy.problems().join()).toMatch(/batch/)
  })
})

describe('it says what went wrong', () => {
  test('with a server that does not start, or that no client reaches', async () => {
    const { proxy } = await proxied({ server: { command: 'echo no such database >&2; exit 3' } })
    expect(proxy.unreached()).toEqual(['shop'])
    await expect(clientOf(proxy.servers.shop)).rejects.toThrow()
    expect(proxy.unreached()).toEqual([])
    expect(proxy.problems()).toEqual([expect.stringMatching(/"shop" did not start.*exit code 3.*no such database/)])
  })

  test.each(['http', 'stdio'])('with a URL where nothing listens, for a client on %s', async (face) => {
    const { proxy } = await proxied({ server: { url: `http://127.0.0.1:${await freePort()}/mcp` } })
    await expect(clientOf(proxy.servers.shop, { face })).rejects.toThrow()
    expect(proxy.problems()).toEqual([expect.stringMatching(/ECONNREFUSED/)])
  })

  test('with a message past the limit', async () => {
    const stdio = await proxied({ server: { command: `head -c ${MAX_MESSAGE_BYTES + 1} /dev/zero` } })
    expect(await exchange(stdio.proxy.servers.shop, '')).toHaveLength(0)
    expect(stdio.proxy.problems().join()).toMatch(/limit of 128 MiB/)

    const { proxy } = await proxied({ server: { url: `http://127.0.0.1:${await freePort()}/mcp` } })
    const post = request(proxy.servers.shop.url, {
      method: 'POST',
      headers: { 'content-length': MAX_MESSAGE_BYTES + 1 },
    })
    post.on('error', () => {}).write('{')
    expect((await once(post, 'response'))[0].statusCode).toBe(413)
  })
})

test("it serves only its own run's path, on loopback", async () => {
  const { proxy, workspace } = await proxied({ server: { command: 'touch started' } })
  const { command, args } = proxy.servers.shop
  const [port] = args.slice(-2)
  expect((await fetch(`http://127.0.0.1:${port}/other/0`, { method: 'POST' })).status).toBe(404)
  const foreign = request(`http://127.0.0.1:${port}${args.at(-1)}`, { headers: { host: 'rebound.test' } }).end()
  expect((await once(foreign, 'response'))[0].statusCode).toBe(403)
  expect(await exchange({ command, args: args.with(-1, '/other/0') }, '{}\n')).toHaveLength(0)
  expect(existsSync(join(workspace, 'started'))).toBe(false)
  expect(proxy.unreached()).toEqual(['shop'])
})

test('a reply that comes on a resumed stream is recorded, and takes its fault', async () => {
  let last
  const server = createServer(async (incoming, response) => {
    const { id, method, params } = JSON.parse((await text(incoming)) || '{}')
    const stream = (events) => response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events)
    const reply = (to, result) => stream(`id: end\ndata: ${JSON.stringify({ jsonrpc: '2.0', id: to, result })}\n\n`)
    if (incoming.headers['last-event-id']) return reply(last, { content: [{ type: 'text', text: 'charged' }] })
    if (method === 'tools/call') return stream(`id: begun-${(last = id)}\nretry: 10\ndata: \n\n`)
    if (id === undefined) return response.writeHead(method ? 202 : 405).end()
    const serverInfo = { name: 'pauses', version: '1' }
    reply(id, method === 'initialize' ? { ...params, capabilities: { tools: {} }, serverInfo } : { tools: [] })
  })
  onTestFinished(() => void server.close())
  const url = `http://127.0.0.1:${await NO_SANDBOX.listen(server)}/mcp`
  const { proxy, executions } = await proxied({ server: { url }, rules: { 'lose-result': {} } })
  const client = await clientOf(proxy.servers.shop, { face: 'http' })
  expect(said(await client.call('charge', {}))).toBe('charged')
  expect((await client.call('charge', { order: 'lose-result' })).isError).toBe(true)
  expect([executions(), proxy.problems()]).toEqual([2, []])
})
