import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { createPipeline } from '@dsh-chaos/core/internal'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { NO_SANDBOX } from '../../sandbox/src/internal.ts'
import { requestName } from '../src/names.ts'
import { startHttpProxy } from '../src/proxy.ts'

/** A proxy with no rule, in front of a server with this handler. It gives the proxy's address. */
async function proxied(handler) {
  const [server, spare] = [createServer(handler), createServer()]
  const [port, own] = [await NO_SANDBOX.listen(server), await NO_SANDBOX.listen(spare)]
  await once(spare.close(), 'close')
  const address = `http://127.0.0.1:${own}`
  const services = [{ name: 'echo', address, to: `http://127.0.0.1:${port}` }]
  const run = {
    sandbox: NO_SANDBOX,
    mode: 'experiment',
    rules: [],
    isReading: () => false,
    onReceived() {},
    onWrite() {},
  }
  const proxy = await startHttpProxy(run, { services, styles: new Map() })
  proxy.attach({ pipeline: createPipeline({ enabled: true, rules: [] }, {}), over: new AbortController().signal })
  onTestFinished(() => proxy.close().then(() => void server.close()))
  return address
}

const own = (headers) => headers.filter((_, at) => /^x-/i.test(headers[at - (at % 2)]))

test('with no fault, any request and its reply pass unchanged', async () => {
  const address = await proxied(async (incoming, response) => {
    const head = ['X-Asked', `${incoming.method} ${incoming.url}`, ...own(incoming.rawHeaders)]
    response.writeHead(Number(incoming.url.slice(1, 4)), head).end(await buffer(incoming))
  })
  const header = fc.tuple(fc.constantFrom('X-One', 'x-one', 'X-TWO'), fc.stringMatching(/^[!-~]{1,20}$/))
  const exchange = fc.record({
    method: fc.constantFrom('POST', 'PUT', 'PATCH'),
    status: fc.constantFrom(200, 201, 404, 500),
    rest: fc.constantFrom('', '/a%20b', '/../x?token=1&y=%2F', '//'),
    headers: fc.array(header, { maxLength: 4 }),
    body: fc.uint8Array({ maxLength: 2000 }),
  })
  await fc.assert(
    fc.asyncProperty(exchange, async ({ method, status, rest, headers, body }) => {
      const path = `/${status}${rest}`
      const [reply] = await once(
        request(address, { method, path, headers: ['Host', 'localhost', ...headers.flat()] }).end(body),
        'response',
      )
      expect([reply.statusCode, own(reply.rawHeaders), [...(await buffer(reply))]]).toEqual([
        status,
        ['X-Asked', `${method} ${path}`, ...headers.flat()],
        [...body],
      ])
    }),
  )
})

test('each side of a stream gets a part before the other has sent the next', async () => {
  const address = await proxied((incoming, response) => incoming.pipe(response))
  const outgoing = request(address, { method: 'POST' })
  outgoing.write('one')
  const [reply] = await once(outgoing, 'response')
  const [first] = await once(reply, 'data')
  outgoing.end('two')
  expect([String(first), String(await buffer(reply))]).toEqual(['one', 'two'])
})

test.each([
  ['/v1/refunds?api_key=secret', '/v1/refunds'],
  ['/v1/refunds/re_3MtwBwLkdIwHu7ix/cancel', '/v1/refunds/{id}/cancel'],
  ['/orders/7', '/orders/7'],
  ['/bot123456:ABC-DEF1234ghIkl-zyx57W2v1u123ew11/sendMessage', '/{id}/sendMessage'],
])('%s is named %s', (path, name) => {
  expect(requestName({ method: 'POST', path })).toBe(`POST ${name}`)
})
