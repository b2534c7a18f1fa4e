// Takes the requests of one run through the rules, and records them.
import type { RecordedCall, SideCalls } from '@dsh-chaos/backend/internal'
import { compileGlob, hashText, isRecord, type Problem } from '@dsh-chaos/core/internal'
import type { Service } from '@dsh-chaos/scenario/internal'
import { attemptOf, contentOf, NEED_BODY } from './attempt.ts'
import { MAX_BODY_MIB } from './body.ts'
import { createMasker, idempotencyKey } from './credentials.ts'
import type { HttpReply, HttpRequest } from './message.ts'
import { spellingsOf } from './names.ts'
import type { Upstream } from './upstream.ts'

export interface TrafficOptions {
  /** Adds what is known of why a service cannot be reached. */
  explain(service: Service, why: Problem): Problem
  /** Does a service's work on a write. */
  duringWrite?<T>(service: Service, name: string, work: () => Promise<T>): Promise<T>
  /** Hears each real reply, with a way to take credentials out of it. */
  onReply?(service: Service, name: string, reply: HttpReply, mask: (value: unknown) => unknown): void
}

export interface Traffic {
  /** Some rule reads bodies, or sends them otherwise than as they come. */
  readsBodies: boolean
  answer(service: Service, upstream: Upstream, request: HttpRequest, gone: AbortSignal): Promise<HttpReply | undefined>
}

/** GraphQL sends its reads by POST too. */
const isQuery = (body: unknown): boolean =>
  isRecord(body) &&
  typeof body.query === 'string' &&
  /^\s*(query\b[^]*)?\{/.test(body.query) &&
  !/\bmutation\b/.test(body.query)

const isWrite = ({ isMcp, repeatable = [] }: Service, { method }: HttpRequest, spellings: string[]): boolean =>
  !isMcp && !/^(GET|HEAD|OPTIONS)$/.test(method) && !repeatable.some((glob) => spellings.some(compileGlob(glob)))

export function createTraffic(
  { chaos, record, link, over, pipeline, problem }: SideCalls,
  hooks: TrafficOptions,
): Traffic {
  const [masker, rules] = [createMasker(), chaos.rules.filter(({ target }) => target === 'http')]
  const hasPattern = rules.some(({ argumentsPattern }) => argumentsPattern)

  function callOf(service: Service, request: HttpRequest): RecordedCall {
    masker.learn(request)
    const [[name, ...others], content, key] = [spellingsOf(request), contentOf(request), idempotencyKey(request)]
    const method = service.isMcp && isRecord(content) && typeof content.method === 'string' ? content.method : ''
    return {
      target: 'http',
      tool: method ? `${name} ${method.replace(/[^\w/]/g, '').slice(0, 60)}`.slice(0, 256) : name,
      aliases: [name, ...others],
      service: service.name,
      args: masker.mask(content),
      writes:
        (isWrite(service, request, [name, ...others]) && !(/graphql/i.test(name) && isQuery(content))) || undefined,
      key: key && hashText(key),
    }
  }

  async function answer(
    ...[service, upstream, request, gone]: Parameters<Traffic['answer']>
  ): Promise<HttpReply | undefined> {
    const admitted = link.admit?.(gone) ?? true
    if (admitted !== true && !(await admitted)) return undefined
    const call = callOf(service, request)
    if (hasPattern && request.body.rest)
      problem(
        `The body of ${call.tool} is over the limit of ${MAX_BODY_MIB} MiB, so no argumentsPattern can be tried on it.`,
      )
    const attempt = attemptOf({
      request,
      upstream,
      gone,
      disposed: over,
      readsReply: !!hooks.onReply || (record.details && !service.isMcp && !/event-stream/.test(request.headers.join())),
      mask: (value) => masker.mask(value),
      undelivered(error) {
        const why = hooks.explain(service, error)
        problem(`${call.tool} did not reach the service "${service.name}": ${why.problem}`, why.fix)
      },
    })
    const run = (): ReturnType<typeof pipeline.run> => pipeline.run(call, Object.assign(attempt, link.abilities?.()))
    const outcome = await (call.writes && hooks.duringWrite ? hooks.duringWrite(service, call.tool, run) : run())
    if (attempt.real()) hooks.onReply?.(service, call.tool, attempt.real()!, (value) => masker.mask(value))
    return attempt.replyFor(outcome)
  }

  return {
    answer,
    readsBodies: hasPattern || rules.some(({ action }) => NEED_BODY.includes(action)),
  }
}
