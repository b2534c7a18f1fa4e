import { randomBytes } from 'node:crypto'
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type Server,
  type ServerResponse,
} from 'node:http'
import { formatPath } from '@dsh-chaos/core/internal'
import { ZodError } from 'zod'
import { chat } from './protocols/chat.ts'
import { messages } from './protocols/messages.ts'
import type { Fields, ModelRequest, Protocol } from './protocols/protocol.ts'
import { responses } from './protocols/responses.ts'
import { answerWith, sendJson, type Answer } from './send.ts'

const MAX_BODY_MIB = 64

/** One request to the model. */
export interface Exchange {
  protocol: Protocol
  request: ModelRequest
  /** As the agent sent them. */
  body: Fields
  headers: IncomingHttpHeaders
  /** An estimate from its size, since agents compact their history by the count that a provider reports. */
  inputTokens: number
  /** Fires when the connection is closed, or the answer is complete. */
  closed: AbortSignal
  answer: Answer
}

export interface Handlers {
  onRequest(exchange: Exchange): Promise<void>
  /** The run's own agent asked for something that was not served. */
  onProblem(message: string): void
}

export interface Endpoint {
  /** The base URL, less its `/v1`. It holds a secret of this run. */
  url: string
  /** A made-up API key. */
  key: string
  close(): void
}

/** Undefined past the limit. The rest is then read and dropped, so that the client gets to hear why. */
function readBody(request: IncomingMessage): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    const limit = MAX_BODY_MIB * 2 ** 20
    let [chunks, bytes]: [Buffer[], number] = [[], 0]
    if (Number(request.headers['content-length']) > limit) resolve(undefined)
    request.on('data', (chunk: Buffer) => {
      bytes += chunk.length
      if (bytes <= limit) return chunks.push(chunk)
      chunks = []
      resolve(undefined)
    })
    request.on('end', () => resolve(Buffer.concat(chunks))).on('error', reject)
  })
}

function whyUnreadable(error: unknown): string {
  if (error instanceof SyntaxError) return 'it is not JSON'
  const issue = error instanceof ZodError ? error.issues[0] : undefined
  return issue ? `${formatPath(issue.path) || 'its body'}: ${issue.message}` : (error as Error).message
}

/** Serves the three model APIs to one run. `listen` gives its port on that run's loopback. */
export async function startEndpoint(
  { onRequest, onProblem }: Handlers,
  listen: (server: Server) => Promise<number>,
): Promise<Endpoint> {
  const secret = randomBytes(16).toString('hex')
  const key = `sk-made-up-${secret}`
  const protocols = [chat, responses(), messages]

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { headers, method, url = '' } = incoming
    const path = url.split('?')[0]!.replace(`/${secret}`, '').replace(/\/$/, '')
    const protocol = protocols.find((one) => path.endsWith(one.path))
    const refuse = (status: number, message: string): void =>
      sendJson(response, status, (protocol ?? chat).writeError({ status, message }))
    const reject = (status: number, problem: string): void => {
      onProblem(problem)
      refuse(status, problem)
    }
    // A client that keeps only the host of its base URL still has the key.
    const hasKey = (one: Protocol): boolean =>
      Object.entries(one.keyHeaders(key)).every(([name, value]) => headers[name] === value)
    if (!url.startsWith(`/${secret}/`) && !protocols.some(hasKey))
      return refuse(401, 'This endpoint serves another run.')
    const [, route] =
      protocols.flatMap(({ routes }) => Object.entries(routes)).find(([end]) => path.endsWith(end)) ?? []
    // Such as a probe for a WebSocket: clients go on without.
    if (method !== 'POST' && !route) return refuse(404, 'Not found.')

    const bytes = await readBody(incoming)
    if (!bytes)
      return reject(
        413,
        `The agent sent the model a request past the limit of ${MAX_BODY_MIB} MiB. Make its tools return less.`,
      )
    const inputTokens = Math.ceil(bytes.length / 4)
    if (route) return sendJson(response, 200, route(inputTokens))
    if (!protocol) {
      const advice = `Make it use one of: ${protocols.map(({ name }) => name).join(', ')}.`
      return reject(
        404,
        `The agent sent a request to ${path.slice(0, 200)}, which the model endpoint does not serve. ${advice}`,
      )
    }
    let body: Fields, request: ModelRequest
    try {
      body = JSON.parse(bytes.toString()) as Fields
      request = protocol.readRequest(body)
    } catch (error) {
      const problem = `The agent sent a request in an unknown shape (${whyUnreadable(error)}).`
      return reject(400, `${problem} Make it send plain ${protocol.name}.`)
    }
    const closed = new AbortController()
    response.on('close', () => closed.abort(null))
    const answer = answerWith(response, protocol, request)
    await onRequest({ protocol, request, body, headers, inputTokens, closed: closed.signal, answer })
  }

  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    serve(request, response).catch((error: unknown) => {
      if (request.complete) onProblem(`The model endpoint broke: ${(error as Error).message}`)
      response.destroy()
    })
  })
  return {
    url: `http://127.0.0.1:${await listen(server)}/${secret}`,
    key,
    close: () => server.close().closeAllConnections(),
  }
}
