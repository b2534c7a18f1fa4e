// Decides which calls of a run are worth the pipeline's time. The rules count every one but a poll that finds nothing.
import type { AttachedRun, RecordedCall } from '@dsh-chaos/backend/internal'
import { callsNamed, isWrite, type Rule } from '@dsh-chaos/core/internal'
import { runAttempt } from './attempt.ts'
import type { Exchange, Reply, TcpCall } from './call.ts'

export const TARGET = 'tcp'
/** Of one name, and of one service. Past these, a call is recorded only if it is the first of its name, or a rule picks it. */
const MAX_OF_NAME = 200
const MAX_OF_SERVICE = 2000
/** A write that has found nothing to do so many times in a row is a poll from then on. */
const EMPTY_TIMES = 2
/** A call that waits this long while a commit is held back may be waiting for its locks. */
const LOCKED_MS = 500

export interface TrafficOptions {
  service: string
  rules: Rule[]
  /** The names under `expect.once` and `expect.calls`, whose calls are all recorded. */
  counted: string[]
  /** Its bytes may hold a login, so only a rule's pattern gets to see them. */
  isOpaque: boolean
  dropAll(this: void): Promise<void>
}

export type Claim = (call: TcpCall) => ((exchange: Exchange) => void) | undefined

export function createTraffic(
  run: AttachedRun,
  { service, counted, isOpaque, dropAll, ...options }: TrafficOptions,
): Claim {
  const rules = options.rules.filter(({ target }) => target === TARGET)
  const hasPattern = rules.some(({ argumentsPattern }) => argumentsPattern)
  const countedTests = counted.map(callsNamed)
  /** By name, how many calls the rules have counted. */
  const counts = new Map<string, number>()
  /** By name and then by shape, how many times in a row a write has found nothing. */
  const empties = new Map<string, Map<string, number>>()
  const late = new Set<() => Promise<Reply>>()
  let recorded = 0

  function count({ name, aliases }: TcpCall): number {
    const nth = counts.get(name) ?? 0
    counts.set(name, nth + 1)
    // A rule for one statement of several counts their whole query.
    for (const other of aliases ?? []) if (!other.startsWith(name)) counts.set(other, (counts.get(other) ?? 0) + 1)
    return nth
  }

  const describe = ({ name, aliases, effect, unreal }: TcpCall, args: unknown, nth?: number): RecordedCall => ({
    target: TARGET,
    tool: name,
    service,
    aliases,
    effect,
    args,
    nth,
    unreal,
  })

  function isWanted(call: TcpCall, nth: number): boolean {
    if (nth < MAX_OF_NAME && recorded < (nth === 0 ? 2 : 1) * MAX_OF_SERVICE) return true
    if (call.effect.record || countedTests.some((test) => test({ target: TARGET, tool: call.name }))) return true
    return rules.length > 0 && !run.pipeline.passes(describe(call, hasPattern ? call.args() : undefined))
  }

  function hold(work: () => Promise<Reply>): () => Promise<Reply> {
    let landing: Promise<Reply> | undefined
    const land = (): Promise<Reply> => (late.delete(land), (landing ??= work()))
    late.add(land)
    return land
  }

  /** A real commit is late by moments, so one that another call waits for lands then. */
  async function unblocking<T>(work: Promise<T>): Promise<T> {
    const waitedFor = [...late]
    const timer =
      waitedFor.length > 0 ? setTimeout(() => waitedFor.forEach((land) => void land()), LOCKED_MS) : undefined
    return work.finally(() => clearTimeout(timer))
  }

  function learn({ name, shape }: TcpCall, { isEmpty }: Reply): void {
    if (!shape || (!isEmpty && !empties.has(name))) return
    const shapes = empties.get(name) ?? empties.set(name, new Map()).get(name)!
    const times = shapes.get(shape()) ?? 0
    if (times < EMPTY_TIMES) shapes.set(shape(), isEmpty ? times + 1 : 0)
  }

  async function attend(call: TcpCall, nth: number, exchange: Exchange, done?: Reply): Promise<void> {
    recorded++
    const admitted = run.admit?.(exchange.gone) ?? true
    if (admitted !== true && !(await admitted)) return exchange.drop()
    const args = isOpaque && !hasPattern ? undefined : call.args()
    const reply = await unblocking(runAttempt(describe(call, args, nth), { run, exchange, done, dropAll, hold }))
    if (reply && isWrite(call)) learn(call, reply)
  }

  async function poll(call: TcpCall, exchange: Exchange): Promise<void> {
    const reply = await exchange.send(rules.length > 0)
    const nth = reply.isEmpty || reply.error || run.over.aborted ? undefined : count(call)
    if (nth !== undefined && isWanted(call, nth)) await attend(call, nth, exchange, reply)
    else exchange.release?.()
  }

  return (call) => {
    if (call.blocks || (empties.get(call.name)?.get(call.shape?.() ?? '') ?? 0) >= EMPTY_TIMES)
      return (exchange) => void poll(call, exchange)
    const nth = count(call)
    if (isWanted(call, nth)) return (exchange) => void attend(call, nth, exchange)
    return late.size > 0 ? (exchange) => void unblocking(exchange.send(false)) : undefined
  }
}
