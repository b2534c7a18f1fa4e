// Takes the requests of one run through the rules, and records them.
import type { AttachedRun, RecordedCall } from '@dsh-chaos/backend/internal'
import { isWrite, type Problem, type Rule } from '@dsh-chaos/core/internal'
import type { Service } from '@dsh-chaos/scenario/internal'
import { createAttempt, NEED_BODY } from './attempt.ts'
import { MAX_BODY_MIB, readContent } from './content.ts'
import { createMasker } from './credentials.ts'
import { readReceipt, requestEffect } from './effect.ts'
import { formatOf, styleOf, type Style } from './formats.ts'
import type { HttpReply, HttpRequest } from './message.ts'
import { requestSpellings } from './names.ts'
import { findOperation, type Operation } from './operation.ts'
import type { Upstream } from './upstream.ts'

const TARGET = 'http'
const MAX_STYLES = 10_000
const SOCKET_ACTIONS = ['error', 'delay', 'hang', 'disconnect']

export interface TrafficOptions {
  rules: Rule[]
  /** By service, and by service and request. They last for all the runs of a scenario. */
  styles: Map<string, Style>
  /** The record keeps what services answer. */
  keepsResults: boolean
  /** Adds what is known of why a service cannot be reached. */
  explain(service: Service, why: Problem): Problem
  /** Does a service's work on a write. */
  duringWrite<T>(service: Service, operation: string, work: () => Promise<T>): Promise<T>
  /** Hears each real reply, with a way to take credentials out of it. */
  onReply?(service: Service, name: string, reply: HttpReply, mask: (value: unknown) => unknown): void
}

export interface Traffic {
  /** Some rule reads bodies, or sends them otherwise than as they come. */
  readsBodies: boolean
  answer(service: Service, upstream: Upstream, request: HttpRequest, gone: AbortSignal): Promise<HttpReply | undefined>
}

export function socketCall({ name }: Service, request: HttpRequest): RecordedCall {
  const aliases = requestSpellings(request)
  return { target: TARGET, tool: aliases[0], aliases, service: name, effect: { kind: 'read' }, actions: SOCKET_ACTIONS }
}

export function createTraffic(run: AttachedRun, hooks: TrafficOptions): Traffic {
  const { over, pipeline, problem } = run
  const { styles } = hooks
  const masker = createMasker()
  const rules = hooks.rules.filter(({ target }) => target === TARGET)
  const hasPattern = rules.some(({ argumentsPattern }) => argumentsPattern)

  function describeCall(service: Service, request: HttpRequest, content: unknown, operation?: Operation): RecordedCall {
    masker.learn(request)
    const spellings = requestSpellings(request, operation?.name)
    const masked = masker.mask(content)
    return {
      target: TARGET,
      tool: spellings[0],
      aliases: spellings,
      service: service.name,
      args: masked,
      plainArgs: content,
      effect: requestEffect(service, { request, spellings, operation, content, masked }),
    }
  }

  async function answer(
    ...[service, upstream, request, gone]: Parameters<Traffic['answer']>
  ): Promise<HttpReply | undefined> {
    const admitted = run.admit?.(gone) ?? true
    if (admitted !== true && !(await admitted)) return undefined
    const content = readContent(request)
    const operation = findOperation(request, content)
    const call = describeCall(service, request, content, operation)
    const key = `${service.name} ${call.tool}`
    if (hasPattern && request.body.rest)
      problem(
        `The body of ${call.tool} is over the limit of ${MAX_BODY_MIB} MiB, so no argumentsPattern can be tried on it.`,
      )
    const attempt = createAttempt({
      request,
      upstream,
      gone,
      disposed: over,
      readsReply:
        !!hooks.onReply || (hooks.keepsResults && !service.isMcp && !/event-stream/.test(request.headers.join())),
      mask: (value) => masker.mask(value),
      receiptIn: isWrite(call) ? (reply) => readReceipt(reply, { request, content }) : undefined,
      style: styles.get(key) ?? styles.get(service.name),
      formatIn(reply) {
        if (reply.status >= 300 || service.isMcp) return undefined
        if (!styles.has(key) && styles.size < MAX_STYLES)
          styles.set(key, styleOf(reply)).set(service.name, styles.get(key)!)
        return formatOf(styles.get(key) ?? 'text', operation?.protocol)
      },
      undelivered(error) {
        const why = hooks.explain(service, error)
        problem(`${call.tool} did not reach the service "${service.name}": ${why.message}`, why.fix)
      },
    })
    const send = (): ReturnType<typeof pipeline.run> => pipeline.run(call, Object.assign(attempt, run.abilities?.()))
    const outcome = await (isWrite(call) ? hooks.duringWrite(service, call.effect!.operation!, send) : send())
    if (attempt.real()) hooks.onReply?.(service, call.tool, attempt.real()!, (value) => masker.mask(value))
    return attempt.replyFor(outcome)
  }

  return {
    answer,
    readsBodies: hasPattern || rules.some(({ action }) => NEED_BODY.includes(action)),
  }
}
