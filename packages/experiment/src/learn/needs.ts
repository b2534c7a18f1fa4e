// What a server reaches for, and its scenario does not have: a variable, an API or a database.
import { END_TURN, type ToolSession } from '@dsh-chaos/backend/internal'
import { list, wait } from '@dsh-chaos/core/internal'
import { madeUpVariables } from '@dsh-chaos/learn/internal'
import type { ScenarioSpec } from '@dsh-chaos/report-schema/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import type { Watched } from '../trial/network-watch.ts'
import { apiName, freeName, knownService } from '../trial/service-entry.ts'

const LATE_WORK_MS = 700

type Keys = Pick<ScenarioSpec, 'env' | 'http' | 'services'>

/** Ends a session, so that the server can be started again with these keys. */
export class Needs extends Error {
  keys: Keys
  constructor(keys: Keys, message: string) {
    super(message)
    this.keys = keys
  }
}

interface Signs {
  /** As `NetworkWatch.take` gives them. */
  tried: Map<string, string | undefined>
  error?: string
  atStart?: boolean
}

const postgresIn = (services: Keys['services']): [name: string, url: string][] =>
  Object.entries(services).flatMap(([name, url]) =>
    typeof url === 'string' && url.startsWith('postgres') ? [[name, url]] : [],
  )

/** A connection that was only tried does not say which database it wanted. The server's refusal does. */
function withDatabaseNamed(services: Keys['services'], error: string): [name: string, url: string][] {
  const [, database] = /database "(\w+)" does not exist/.exec(error) ?? []
  return postgresIn(services).flatMap(([name, url]) => {
    const own = new URL(url)
    return database && own.pathname.length <= 1
      ? [[name, Object.assign(own, { pathname: database, username: own.username || 'app' }).href]]
      : []
  })
}

/** Throws a `Needs`, if these signs show one that can be met. */
export function checkNeeds(
  { written }: Scenario,
  { known, settings }: Watched,
  { tried, error = '', atStart = false }: Signs,
): void {
  const taken = new Set([written.http, written.services, written.mcp].flatMap(Object.keys))
  const isSet = (name: string): boolean => name in written.env || settings.some((text) => text.includes(`${name}=`))
  const database = postgresIn(written.services)[0]?.[1]
  const made = Object.entries(tried.size > 0 ? {} : madeUpVariables(error, isSet, atStart, Object.keys(written.http)))
  const env = Object.fromEntries(
    made.map(([name, value]) => [name, (value.startsWith('postgres') && database) || value]),
  )
  const services = [...tried.keys()].flatMap((address) => {
    const { name = '', url } = knownService(address, known) ?? {}
    return url ? [[freeName(name, taken), url] as const] : []
  })
  const http = [...tried.values()].flatMap((url) =>
    url ? [[freeName(apiName(url), taken), { url, replies: 'auto' }] as const] : [],
  )
  const renamed = withDatabaseNamed(written.services, error)
  const given = [
    ...renamed.map(([, url]) => `its database at ${url}`),
    ...Object.keys(env).map((name) => `a made-up ${name}`),
    ...services.map(([, url]) => `a server of its own at ${url}`),
    ...http.map(([, { url }]) => `a stand-in for ${url}`),
  ]
  const keys = {
    env: { ...written.env, ...env },
    services: { ...written.services, ...Object.fromEntries([...services, ...renamed]) },
    http: { ...written.http, ...Object.fromEntries(http) },
  }
  if (given.length > 0) throw new Needs(keys, `Each run gets ${list(given, 10)}.`)
}

/** The same tools, whose calls throw a `Needs`. A host that a repeat of the call does not try is none of its work. */
export function watchingNeeds(session: ToolSession, scenario: Scenario, watched: Watched): ToolSession {
  const waited = new Set<string>()
  const atStart = [...watched.take()].filter(([, url]) => !url)
  checkNeeds(scenario, watched, { tried: new Map(atStart) })
  return {
    ...session,
    async call(tool, args) {
      watched.take()
      const reply = await session.call(tool, args)
      // An agent's tool may leave some of its work for after its result.
      const mayWorkOn =
        !!session.maxCalls && !!reply.changed && !reply.failed && !waited.has(tool) && !!waited.add(tool)
      if (mayWorkOn) await wait(LATE_WORK_MS)
      const first = watched.take()
      // What it sends as it ends, such as its telemetry, is no part of the job unless it fails without.
      if (tool === END_TURN && !reply.failed) return reply
      if ([...first.values()].some(Boolean)) await session.call(tool, args).then(() => mayWorkOn && wait(LATE_WORK_MS))
      const again = watched.take()
      const tried = new Map([...first].filter(([address, url]) => !url || again.has(address)))
      checkNeeds(scenario, watched, { tried, error: reply.failed ? reply.text : undefined })
      return reply
    },
  }
}
