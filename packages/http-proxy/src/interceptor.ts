import type { Interceptor, InterceptorOptions } from '@dsh-chaos/backend/internal'
import { addressOf, hasGlobHost } from '@dsh-chaos/scenario/internal'
import type { Trusted } from '@dsh-chaos/trust/internal'
import { planDetour, PROXY_VARIABLES } from './detour.ts'
import { startHttpProxy, type ProxyOptions } from './proxy.ts'

export type HttpOptions = Pick<ProxyOptions, 'onReply' | 'standIn'>

export function interceptHttp({
  scenario,
  context,
  certificate,
  onReply,
  standIn,
}: InterceptorOptions & HttpOptions & Trusted): Interceptor | undefined {
  const { http: services, allow } = scenario
  if (services.length === 0) return undefined
  const { isolated, tempFolder, options } = context
  const hasOwnNetwork = isolated && allow.network !== 'all'
  const detour = hasOwnNetwork ? undefined : planDetour(scenario, tempFolder)
  // A client that heeds these would pass our proxy by.
  const inherited = PROXY_VARIABLES.filter((name) => hasOwnNetwork && process.env[name] && !(name in scenario.env))
  const proxyOptions = {
    services,
    certificate,
    detour,
    onReply,
    standIn,
    styles: new Map(),
    keepsResults: !!options.includeOutput,
  }

  const wide = hasOwnNetwork ? undefined : services.find(({ url }) => hasGlobHost(url))
  const interceptor: Interceptor = {
    problem: wide && {
      code: 'unsupported',
      message: `The host of the service "${wide.name}" is a glob, which needs a sandbox with a network of its own.`,
      fix: 'name each host in a service of its own',
    },
    env: { ...Object.fromEntries(inherited.map((name) => [name, ''])), ...detour?.env },
    addresses: services.flatMap(({ url }) => (url ? [addressOf(url), new URL(url).hostname] : [])),
    notes: detour && [detour.warning],
    async start(run) {
      const proxy = await startHttpProxy(run, proxyOptions)
      function close(): Promise<void> {
        if (run.mode === 'baseline') interceptor.whyStopped ??= proxy.bypassed()
        return proxy.close()
      }
      return { ...proxy, close }
    },
  }
  return interceptor
}
