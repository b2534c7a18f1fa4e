import { randomBytes } from 'node:crypto'
import type { IncomingHttpHeaders, IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { createServer, type Server } from 'node:net'
import type { Duplex } from 'node:stream'
import type { TlsOptions, TLSSocket } from 'node:tls'
import { formatPath } from '@dsh-chaos/core/internal'
import { decompress, readWholeBody } from '@dsh-chaos/http-body/internal'
import { ZodError } from 'zod'
import { createFront, type Front, type OnWebSocket } from './connections.ts'
import { bedrock } from './protocols/bedrock.ts'
import { chat } from './protocols/chat.ts'
import { gemini } from './protocols/gemini.ts'
import { interactions } from './protocols/interactions.ts'
import { messages, vertex } from './protocols/messages.ts'
import { ollama } from './protocols/ollama.ts'
import type { Fields, ModelRequest, Protocol, Route } from './protocols/protocol.ts'
import { responses } from './protocols/responses.ts'
import { answerWith, refusing, reset, sendError, sendJson, type Answer } from './send.ts'
import { fetchedAtStart } from './start-up.ts'
import { serveWebSocket } from './web-socket.ts'

export const OLLAMA_PORT = 11_434
const MAX_BODY_MIB = 64
const MAX_BODY_BYTES = MAX_BODY_MIB * 2 ** 20

export interface Incoming {
  protocol: Protocol
  /** From where the protocol's own part of it begins. */
  path: string
  /** With its `?`, and with no key. */
  query: string
  /** As the agent sent them. */
  body: Fields
  headers: IncomingHttpHeaders
  response: ServerResponse
  /** Fires when the connection is closed, or the answer is complete. */
  closed: AbortSignal
  refuse: Answer['refuse']
}

/** One request for a reply. */
export interface Exchange extends Incoming {
  request: ModelRequest
  /** An estimate from its size, since agents compact their history by the count that a provider reports. */
  inputTokens: number
  answer: Answer
}

export interface EndpointOptions {
  onRequest(exchange: Exchange): Promise<void>
  /** For another request that needs a model, such as one for embeddings. Says whether it has answered it. */
  onOther?(incoming: Incoming): Promise<boolean>
  /** It comes first, and says the same. */
  onEmbeddings?(incoming: Incoming): Promise<boolean>
  /** The run's own agent asked for something that was not served. */
  onProblem(message: string): void
  /** Says what became of a request that came by `take`. */
  onVisit?(origin: string, isServed: boolean): void
  /** For any host, so that those may come in TLS. */
  certificate?: TlsOptions
  /** Without it, a client that can falls back on HTTP. */
  servesWebSockets?: boolean
}

export interface Endpoint {
  /** The base URL, less its `/v1`. It holds a secret of this run. */
  url: string
  /** A made-up API key. */
  key: string
  /** Takes a connection that was made to another address, such as a provider's own. */
  take(this: void, socket: Duplex): void
  close(): void
}

function queryOf(search = ''): string {
  const query = new URLSearchParams(search)
  query.delete('key')
  return query.size > 0 ? `?${query.toString()}` : ''
}

function whyUnreadable(error: unknown): string {
  if (error instanceof SyntaxError) return 'it is not JSON'
  const issue = error instanceof ZodError ? error.issues[0] : undefined
  return issue ? `${formatPath(issue.path) || 'its body'}: ${issue.message}` : (error as Error).message
}

interface Place {
  protocol?: Protocol
  route?: Route
}

function placeOf(protocols: Protocol[], path: string, method: string): Place {
  const takes = (route: Route): boolean => method === (route.method ?? (route.needsModel ? 'POST' : method))
  const routes = protocols.flatMap((protocol) => protocol.routes.map((route) => ({ protocol, route })))
  return (
    routes.find(({ route }) => takes(route) && route.path.test(path)) ?? {
      protocol: protocols.find((one) => one.path.test(path)),
    }
  )
}

/** Serves each model API to one run. `listen` gives its port on that run's loopback. */
export async function startEndpoint(
  { onRequest, onOther, onEmbeddings, onProblem, onVisit, certificate, servesWebSockets }: EndpointOptions,
  listen: (server: Server) => Promise<number>,
): Promise<Endpoint> {
  const secret = randomBytes(16).toString('hex')
  const key = `sk-made-up-${secret}`
  const protocols = [ollama, chat, responses(), messages, vertex, gemini, interactions(), bedrock]
  /** The hosts that have been asked for a reply. */
  const providers = new Set<string>()

  /** Throws if the body is not a request of that place. */
  function read(
    incoming: IncomingMessage,
    response: ServerResponse,
    { protocol, route }: Required<Pick<Place, 'protocol'>> & Place,
    path: string,
    sent: Buffer,
  ): () => Promise<void> {
    const { headers, method, url = '' } = incoming
    const [own, id = ''] = (route ?? protocol).path.exec(path)!
    const closed = new AbortController()
    response.on('close', () => closed.abort(null))
    const bytes = decompress(sent, headers['content-encoding'], MAX_BODY_BYTES)
    const body = (method === 'POST' ? JSON.parse(bytes.toString()) : {}) as Fields
    const inputTokens = Math.ceil(bytes.length / 4)
    const query = queryOf(url.split('?')[1])
    const asked = {
      protocol,
      path: own,
      query,
      body,
      headers,
      response,
      closed: closed.signal,
      refuse: refusing(response, protocol),
    }
    if (!route) {
      const request = protocol.readRequest(body, path)
      return () => onRequest({ ...asked, request, inputTokens, answer: answerWith(response, protocol, request) })
    }
    const answer = route.answer({ body, id: decodeURIComponent(id), query: new URLSearchParams(query), inputTokens })
    return async () => {
      if (/embed/i.test(own) && (await onEmbeddings?.(asked))) return
      if (!route.needsModel || !(await onOther?.(asked))) sendJson(response, 200, answer)
    }
  }

  /** A request for another address is the model's if it is in a model's protocol. Any other is turned away: our key is also AWS's and Google's. */
  async function serve(incoming: IncomingMessage, response: ServerResponse, isElsewhere: boolean): Promise<void> {
    const { headers, method = '', url = '' } = incoming
    const path = url.split('?')[0]!.replace(`/${secret}`, '').replace(/\/$/, '').replace(/%3A/gi, ':')
    const { protocol, route } = placeOf(protocols, path, method)
    const host = String(headers.host ?? headers[':authority'])
    // A client that keeps only the host of its base URL still has the key.
    const isOurs = [url, ...Object.values(headers)].some((text) => text?.includes(secret))
    const visit = (isServed: boolean): void => {
      if (isElsewhere) onVisit?.(`${(incoming.socket as TLSSocket).encrypted ? 'https' : 'http'}://${host}`, isServed)
    }
    function refuse(status: number, message: string, isProblem = true): void {
      const isForUs = !isElsewhere || (isOurs && providers.has(host))
      visit(isForUs)
      if (!isForUs) return reset(response)
      if (isProblem) onProblem(message)
      sendError(response, protocol ?? chat, { status, message })
    }
    if (!isOurs && !isElsewhere) return refuse(401, 'This endpoint serves another run.', false)

    const sent = await readWholeBody(incoming, MAX_BODY_BYTES)
    if (!sent)
      return refuse(
        413,
        `The agent sent the model a request past the limit of ${MAX_BODY_MIB} MiB. Make its tools return less.`,
      )
    const fetched = await fetchedAtStart(path, sent, key)
    if (fetched) {
      visit(true)
      return void response.writeHead(200, fetched.headers).end(fetched.body)
    }
    // Such as a probe for a WebSocket: clients go on without.
    if (method !== 'POST' && !route) return refuse(404, 'Not found.', false)
    // Any API may have a path such as `/models`.
    const mayBeAny = route && !/embed/i.test(path) && !host.endsWith(`:${OLLAMA_PORT}`)
    const isUnsure = mayBeAny && !isOurs && !providers.has(host)
    if (!protocol || isUnsure) {
      const advice = `Make it use one of: ${protocols.map(({ name }) => name).join(', ')}.`
      return refuse(
        404,
        `The agent sent a request to ${path.slice(0, 200)}, which the model endpoint does not serve. ${advice}`,
      )
    }
    let respond: () => Promise<void>
    try {
      respond = read(incoming, response, { protocol, route }, path, sent)
    } catch (error) {
      return refuse(
        400,
        `The agent sent a request in an unknown shape (${whyUnreadable(error)}). Make it send plain ${protocol.name}.`,
      )
    }
    if (!route) providers.add(host)
    visit(true)
    await respond()
  }

  const onWebSocket: OnWebSocket = (http, request, socket, head) => {
    const path = request.url!.replace(`/${secret}`, '').split('?')[0]!
    if (path.endsWith('/responses')) return void serveWebSocket(http, request, socket, head)
    if (request.url!.includes(secret) || request.headers.authorization?.includes(secret))
      onProblem(
        `The agent opened a WebSocket to ${path.slice(0, 200)}, which the model endpoint serves only for Responses. Make it use HTTP.`,
      )
    socket.destroy()
  }

  function frontFor(isElsewhere: boolean): Front {
    const onHttp: RequestListener = (request, response) =>
      void serve(request, response, isElsewhere).catch((error: unknown) => {
        if (request.complete) onProblem(`The model endpoint broke: ${(error as Error).message}`)
        response.destroy()
      })
    return createFront(onHttp, certificate, servesWebSockets ? onWebSocket : undefined)
  }

  const own = frontFor(false)
  const other = frontFor(true)
  const server = createServer({ noDelay: true }, own.take)
  return {
    url: `http://127.0.0.1:${await listen(server)}/${secret}`,
    key,
    take: other.take,
    close() {
      server.close()
      own.close()
      other.close()
    },
  }
}
