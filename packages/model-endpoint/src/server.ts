import { randomBytes } from 'node:crypto'
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type Server,
  type ServerResponse,
} from 'node:http'
import { formatPath } from '@dsh-chaos/core/internal'
import { decompress, readWholeBody } from '@dsh-chaos/http-body/internal'
import { ZodError } from 'zod'
import { chat } from './protocols/chat.ts'
import { gemini } from './protocols/gemini.ts'
import { messages } from './protocols/messages.ts'
import type { Fields, ModelRequest, Protocol, Route } from './protocols/protocol.ts'
import { responses } from './protocols/responses.ts'
import { answerWith, sendJson, type Answer } from './send.ts'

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
}

/** One request for a reply. */
export interface Exchange extends Incoming {
  request: ModelRequest
  /** An estimate from its size, since agents compact their history by the count that a provider reports. */
  inputTokens: number
  answer: Answer
}

export interface Handlers {
  onRequest(exchange: Exchange): Promise<void>
  /** For another request that needs a model, such as one for embeddings. Says whether it has answered it. */
  onOther?(incoming: Incoming): Promise<boolean>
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

/** Serves each model API to one run. `listen` gives its port on that run's loopback. */
export async function startEndpoint(
  { onRequest, onOther, onProblem }: Handlers,
  listen: (server: Server) => Promise<number>,
): Promise<Endpoint> {
  const secret = randomBytes(16).toString('hex')
  const key = `sk-made-up-${secret}`
  const protocols = [chat, responses(), messages, gemini]

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { headers, method, url = '' } = incoming
    const [whole = '', search] = url.split('?')
    const path = whole.replace(`/${secret}`, '').replace(/\/$/, '').replace(/%3A/gi, ':')
    const hasKey = (one: Protocol): boolean =>
      Object.entries(one.keyHeaders(key)).every(([name, value]) => headers[name] === value)
    const routeIn = ({ routes }: Protocol): Route | undefined => routes.find((one) => one.path.test(path))
    const protocol = protocols.find((one) => one.path.test(path)) ?? protocols.find(routeIn)
    const route = protocol && !protocol.path.test(path) ? routeIn(protocol) : undefined
    const refuse = (status: number, message: string): void =>
      sendJson(response, status, (protocol ?? chat).writeError({ status, message }))
    const reject = (status: number, problem: string): void => {
      onProblem(problem)
      refuse(status, problem)
    }
    // A client that keeps only the host of its base URL still has the key.
    if (!url.startsWith(`/${secret}/`) && !protocols.some(hasKey))
      return refuse(401, 'This endpoint serves another run.')
    // Such as a probe for a WebSocket: clients go on without.
    if (method !== 'POST' && (!route || route.needsModel)) return refuse(404, 'Not found.')

    const sent = await readWholeBody(incoming, MAX_BODY_BYTES)
    if (!sent)
      return reject(
        413,
        `The agent sent the model a request past the limit of ${MAX_BODY_MIB} MiB. Make its tools return less.`,
      )
    if (!protocol) {
      const advice = `Make it use one of: ${protocols.map(({ name }) => name).join(', ')}.`
      return reject(
        404,
        `The agent sent a request to ${path.slice(0, 200)}, which the model endpoint does not serve. ${advice}`,
      )
    }
    const [own, id = ''] = (route ?? protocol).path.exec(path)!
    const closed = new AbortController()
    response.on('close', () => closed.abort(null))
    let respond: () => Promise<void>
    try {
      const bytes = decompress(sent, headers['content-encoding'], MAX_BODY_BYTES)
      const body = (method === 'POST' ? JSON.parse(bytes.toString()) : {}) as Fields
      const inputTokens = Math.ceil(bytes.length / 4)
      const asked = { protocol, path: own, query: queryOf(search), body, headers, response, closed: closed.signal }
      if (route) {
        const answer = route.answer({ body, id: decodeURIComponent(id), inputTokens })
        respond = async () => {
          if (!route.needsModel || !(await onOther?.(asked))) sendJson(response, 200, answer)
        }
      } else {
        const request = protocol.readRequest(body, path)
        respond = () => onRequest({ ...asked, request, inputTokens, answer: answerWith(response, protocol, request) })
      }
    } catch (error) {
      const problem = `The agent sent a request in an unknown shape (${whyUnreadable(error)}).`
      return reject(400, `${problem} Make it send plain ${protocol.name}.`)
    }
    await respond()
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
