// Names statements, and follows a session's transactions. A wrong name changes which faults are tried, and no verdict.
import { field, type Effect } from '@dsh-chaos/core/internal'
import { READ, type TcpCall } from '../call.ts'

/** A text, a dollar-quoted text, a quoted name or a comment. */
const TOKEN = /\bE'(?:[^'\\]|\\.|'')*'|'[^']*'|(\$\w*\$)[^]*?\1|"[^"]*"|--.*|\/\*[^]*?\*\//gi
const NAME = String.raw`(?:ONLY\s+)?(?:(?:"[^"]*"|[\w$]+)\.)*("[^"]*"|[\w$]+)`
const CHANGE = new RegExp(
  String.raw`(?:^|[()]\s*)(INSERT|UPDATE|DELETE|MERGE|TRUNCATE|COPY)\s+(?:(?:INTO|FROM|TABLE)\s+)?${NAME}`,
  'i',
)
const SOURCE = new RegExp(String.raw`\bFROM\s+${NAME}(\s*\()?`, 'i')
const FUNCTION = new RegExp(String.raw`^SELECT\s+(?!EXISTS\b)${NAME}(\s*\()`, 'i')
/** They set a session up, or look after a transaction. */
const ROUTINE = /^(SET|RESET|SHOW|DISCARD|DEALLOCATE|PREPARE|SAVEPOINT|RELEASE|LISTEN|UNLISTEN|CLOSE|LOCK|)$/
/** What drivers and pools ask for themselves. */
const OF_SYSTEM = /\b(pg_\w+|information_schema)\b|^SELECT\s+(version|now|set_config|current_\w+)\s*\(/i

export interface Statement {
  kind: 'read' | 'write' | 'begin' | 'commit' | 'rollback' | 'routine'
  name: string
  /** With no comment, and nothing between quotes. */
  bare: string
}

/** With nothing between its brackets. */
function outermost(sql: string): string {
  let depth = 0
  return sql.replace(/[()]|[^()]+/g, (part) =>
    (part === '(' ? depth++ : part === ')' ? --depth : depth) > 0 ? '' : part,
  )
}

function readStatement(bare: string): Statement {
  const verb = /^[\s(]*([a-z]*)/i.exec(bare)![1]!.toUpperCase()
  const of = (kind: Statement['kind'], word = verb, table?: string): Statement => ({
    kind,
    name: table ? `${word} ${table.replaceAll('"', '')}`.slice(0, 200) : word,
    bare,
  })
  if (verb === 'BEGIN' || verb === 'START') return of('begin')
  if (verb === 'COMMIT' || verb === 'END') return of('commit', 'COMMIT')
  if (verb === 'ROLLBACK' || verb === 'ABORT') return of(/\bTO\b/i.test(bare) ? 'routine' : 'rollback')
  if (ROUTINE.test(verb)) return of('routine')
  const change = verb === 'SELECT' ? null : CHANGE.exec(bare)
  if (change)
    return of(verb === 'COPY' && !/\bFROM\b/i.test(bare) ? 'read' : 'write', change[1]!.toUpperCase(), change[2])
  if (!/^(SELECT|WITH|VALUES|TABLE|FETCH|DECLARE|EXPLAIN|COPY)$/.test(verb)) return of('write')
  const outer = outermost(bare)
  const [, table, isFunction] = SOURCE.exec(outer) ?? FUNCTION.exec(outer) ?? SOURCE.exec(bare)?.slice(0, 2) ?? []
  if (/^SELECT\s+pg_notify\b/i.test(bare)) return of('write', 'NOTIFY')
  if (!table || OF_SYSTEM.test(bare)) return of('routine')
  return of(isFunction ? 'write' : 'read', verb === 'COPY' ? verb : 'SELECT', table)
}

export const readStatements = (sql: string): Statement[] =>
  sql
    .replace(TOKEN, (token) => (token[0] === '"' ? token.replaceAll(';', '') : /^[-/]/.test(token) ? ' ' : "''"))
    .split(';')
    .map((bare) => readStatement(bare.trim()))

export const copiesIn = (statements: Statement[]): boolean =>
  statements.some(({ name, bare }) => name.startsWith('COPY ') && /\bFROM\s+STDIN\b/i.test(bare))

export interface Session {
  /** Undefined for what is no call, such as a ping, or the commit of a transaction that wrote nothing. */
  call(statements: Statement[], args: () => { sql: string }): TcpCall | undefined
  /** The write of this name changed no row. */
  foundNothing(name: string): void
}

export function createSession(): Session {
  let isInTransaction = false
  /** Only then does PostgreSQL refuse a commit for a conflict. */
  let isSerializable = false
  /** By name, how many writes the transaction has made. */
  const written = new Map<string, number>()

  function end(): string {
    const names = [...written].flatMap(([name, count]) => (count > 0 ? name : []))
    isInTransaction = false
    written.clear()
    return names.join(', ')
  }

  return {
    foundNothing: (name) => void (written.has(name) && written.set(name, written.get(name)! - 1)),
    call(statements, args) {
      const calls: Statement[] = []
      let committed = ''
      for (const statement of statements) {
        const { kind, name } = statement
        if (kind === 'begin') isInTransaction = true
        if (kind === 'begin' || kind === 'routine') isSerializable ||= /\bSERIALIZABLE\b/i.test(statement.bare)
        if (kind === 'write' && isInTransaction) written.set(name, (written.get(name) ?? 0) + 1)
        if (kind === 'rollback') end()
        const commits = kind === 'commit' ? end() : ''
        committed ||= commits
        if (commits || kind === 'read' || kind === 'write') calls.push(statement)
      }
      const main = calls.find(({ kind }) => kind !== 'read') ?? calls[0]
      if (!main) return undefined
      const { kind, name, bare } = main
      const aliases = calls.length > 1 ? [...new Set(calls.map((one) => one.name))] : undefined
      if (kind === 'read') return { name, aliases, effect: READ, args }
      const effect: Effect = {
        kind: 'write',
        operation: kind === 'commit' ? `COMMIT ${committed}` : name,
        isPending: isInTransaction && !committed,
        // No store shows a notification.
        record: name === 'NOTIFY' ? field('sql', JSON.stringify(args())) : undefined,
      }
      const unreal = kind === 'commit' && !isSerializable ? ['error'] : undefined
      return {
        name,
        aliases,
        effect,
        args,
        unreal,
        shape: calls.length > 1 ? undefined : () => bare.replace(/\d+/g, ''),
      }
    },
  }
}
