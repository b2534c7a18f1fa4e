// What a server reaches for, and its scenario does not have: a variable, an API or a database.
import type { ToolSession } from '@dsh-chaos/backend/internal'
import { list } from '@dsh-chaos/core/internal'
import { madeUpVariables } from '@dsh-chaos/learn/internal'
import type { ScenarioSpec } from '@dsh-chaos/report-schema/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'
import type { Watched } from '../trial/network-watch.ts'
import { apiName, freeName, knownService } from '../trial/service-entry.ts'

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

/** Throws a `Needs`, if these signs show one that can be met. */
export function checkNeeds(
  { written }: Scenario,
  { known, settings }: Watched,
  { tried, error = '', atStart = false }: Signs,
): void {
  const taken = new Set([written.http, written.services, written.mcp].flatMap(Object.keys))
  const isSet = (name: string): boolean => name in written.env || settings.some((text) => text.includes(`${name}=`))
  const env = tried.size > 0 ? {} : madeUpVariables(error, isSet, atStart, Object.keys(written.http))
  const services = [...tried.keys()].flatMap((address) => {
    const { name = '', url } = knownService(address, known) ?? {}
    return url ? [[freeName(name, taken), url] as const] : []
  })
  const http = [...tried.values()].flatMap((url) =>
    url ? [[freeName(apiName(url), taken), { url, replies: 'auto' }] as const] : [],
  )
  const given = [
    ...Object.keys(env).map((name) => `a made-up ${name}`),
    ...services.map(([, url]) => `a server of its own at ${url}`),
    ...http.map(([, { url }]) => `a stand-in for ${url}`),
  ]
  const keys = {
    env: { ...written.env, ...env },
    services: { ...written.services, ...Object.fromEntries(services) },
    http: { ...written.http, ...Object.fromEntries(http) },
  }
  if (given.length > 0) throw new Needs(keys, `Each run gets ${list(given, 10)}.`)
}

/** The same tools, whose calls throw a `Needs`. A host that a repeat of the call does not try is none of its work. */
export function watchingNeeds(session: ToolSession, scenario: Scenario, watched: Watched): ToolSession {
  const atStart = [...watched.take()].filter(([, url]) => !url)
  checkNeeds(scenario, watched, { tried: new Map(atStart) })
  return {
    ...session,
    async call(tool, args) {
      watched.take()
      const reply = await session.call(tool, args)
      const first = watched.take()
      if ([...first.values()].some(Boolean)) await session.call(tool, args)
      const again = watched.take()
      const tried = new Map([...first].filter(([address, url]) => !url || again.has(address)))
      checkNeeds(scenario, watched, { tried, error: reply.failed ? reply.text : undefined })
      return reply
    },
  }
}
