import { field, FIELD, type Effect } from '@dsh-chaos/core/internal'
import { exists, hasFlag } from '@ioredis/commands'
import { READ, type Reply, type TcpCall } from '../call.ts'
import type { Protocol } from './protocol.ts'
import { commandReader, encodeCommand, replyScanner, type Command } from './resp.ts'

const LOADING = { code: 'LOADING', message: 'Redis is loading the dataset in memory' }
/** A null, or an empty list. */
const NOTHING = /^([$*]-1|[*%~]0|_)$/
const SUBSCRIPTION = /^[PS]?(UN)?SUBSCRIBE$/
const PUBLICATION = /^S?PUBLISH$/

interface Traits {
  kind: 'read' | 'write' | undefined
  mayBlock: boolean
}

const known = new Map<string, Traits>()

/** One of a module is taken for a write. Pings and the set-up of a connection are no calls. */
function traitsOf(name: string): Traits {
  if (known.has(name)) return known.get(name)!
  const lower = name.toLowerCase()
  const has = (flag: string): boolean => exists(lower) && hasFlag(lower, flag)
  const writes = !exists(lower) || has('write') || has('script_runner') || PUBLICATION.test(name)
  const traits: Traits = { kind: has('readonly') ? 'read' : writes ? 'write' : undefined, mayBlock: has('blocking') }
  if (exists(lower)) known.set(name, traits)
  return traits
}

/** Our server has one user, who has no password. */
function asDefaultUser(name: string, command: Command): Buffer | undefined {
  if (name === 'AUTH') return encodeCommand([name, 'default', 'any'])
  const words = command.words()
  const at = words.findIndex((word) => /^auth$/i.test(word))
  return at > 0 && at + 1 < words.length ? encodeCommand(words.with(at + 1, 'default')) : undefined
}

function readReply(head: string): Reply {
  if (head[0] !== '-' && head[0] !== '!') return { isEmpty: head.length < 4 && NOTHING.test(head) }
  const [code = '', ...words] = head.slice(1).split(' ')
  return { error: { code, message: words.join(' ') } }
}

export function redisProtocol({ takesAnyLogin }: { takesAnyLogin: boolean }): Protocol {
  const readCommand = commandReader()
  const scanReply = replyScanner()
  let isResp3 = false
  /** Replies no longer follow commands one to one, so the rest only passes. */
  let isUntracked = false
  /** Inside MULTI: the writes so far. */
  let queued: TcpCall[] | undefined

  function toCall(name: string, command: Command): TcpCall | undefined {
    const { kind, mayBlock } = traitsOf(name)
    if (!kind) return undefined
    // A script's first word is its text or its hash.
    const key = command.word(/^(EVAL|FCALL)/.test(name) ? 3 : 1)
    const aliases = key === undefined ? undefined : [`${name} ${key.slice(0, 200)}`]
    const blocks = mayBlock && !queued && (name[0] !== 'X' || command.words().some((word) => /^block$/i.test(word)))
    const args = (): string[] => command.words()
    if (kind === 'read') return { name, aliases, effect: READ, args, blocks }
    // No store shows a publication.
    const record = PUBLICATION.test(name) ? field(key ?? '', command.word(2) ?? '') : undefined
    const effect: Effect = { kind, operation: name, isPending: !!queued, record }
    const call = { name, aliases, effect, args, blocks, shape: () => `${name} ${command.word(1)}` }
    queued?.push(call)
    return queued && record ? { ...call, effect: { ...effect, record: undefined } } : call
  }

  function commit(): TcpCall | undefined {
    const writes = queued ?? []
    const operation = `EXEC ${[...new Set(writes.map(({ name }) => name))].join(', ')}`
    const record = writes.flatMap(({ effect }) => effect.record ?? []).join(FIELD) || undefined
    const args = (): unknown => writes.map((write) => write.args())
    return writes.length > 0 ? { name: 'EXEC', effect: { kind: 'write', operation, record }, args } : undefined
  }

  return {
    next(all) {
      const command = readCommand(all)
      if (!command) return undefined
      const { length } = command
      const name = command.word(0)?.toUpperCase()
      const isLogin = takesAnyLogin && (name === 'AUTH' || name === 'HELLO')
      const bytes = (isLogin && asDefaultUser(name, command)) || all.subarray(0, length)
      if (!name) return { bytes, length }
      if (name === 'HELLO' && command.word(1)) isResp3 = command.word(1) === '3'
      const isSubscription = SUBSCRIPTION.test(name)
      isUntracked ||=
        (isSubscription && !isResp3) ||
        name === 'MONITOR' ||
        (name === 'CLIENT' && /^reply$/i.test(command.word(1) ?? ''))
      if (isUntracked || isSubscription) return { bytes, length }
      const call = name === 'EXEC' ? commit() : toCall(name, command)
      if (name === 'MULTI') queued ??= []
      if (name === 'EXEC' || name === 'DISCARD' || name === 'RESET') queued = undefined
      return { bytes, length, call, ending: 'a value' }
    },
    scan(chunk, from, awaited) {
      const { to, head } = scanReply(chunk, from)
      const isPush = head?.[0] === '>'
      return { to, isPrompt: isPush, reply: head !== undefined && awaited && !isPush ? readReply(head) : undefined }
    },
    failing({ call }, { code = LOADING.code, message = LOADING.message }) {
      // An unknown command spoils a MULTI, as the real error would.
      const isExec = call!.name === 'EXEC'
      const line = `-${isExec ? 'EXECABORT Transaction discarded because of: ' : ''}${code} ${message}`
      return {
        bytes: encodeCommand([isExec ? 'DISCARD' : 'DSH-CHAOS']),
        ending: 'a value',
        error: { code, message },
        answer: () => Buffer.from(`${line.replace(/[\r\n]/g, ' ')}\r\n`),
      }
    },
  }
}
