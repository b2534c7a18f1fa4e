import type { Interceptor, InterceptorOptions } from '@dsh-chaos/backend/internal'
import { addressOf } from '@dsh-chaos/scenario/internal'
import { planDetour, PROXY_VARIABLES } from './detour.ts'
import { startHttpProxy, type ProxyOptions } from './proxy.ts'
import { createTrust } from './trust.ts'

export type HttpOptions = Pick<ProxyOptions, 'onReply'>

export async function interceptHttp({
  scenario,
  context,
  commands,
  onReply,
}: InterceptorOptions & HttpOptions): Promise<Interceptor | undefined> {
  const { http: services, allow } = scenario
  if (services.length === 0) return undefined
  const { isolated, tempFolder, options } = context
  const trust = await createTrust(scenario, commands, { folder: tempFolder(), isolated })
  const hasOwnNetwork = isolated && allow.network !== 'all'
  const detour = hasOwnNetwork ? undefined : planDetour(scenario, tempFolder)
  // A client that heeds these would pass our proxy by.
  const inherited = PROXY_VARIABLES.filter((name) => hasOwnNetwork && process.env[name] && !(name in scenario.env))
  const proxyOptions = {
    services,
    certificate: trust?.certificate,
    detour,
    onReply,
    keepsResults: !!options.includeOutput,
  }

  const interceptor: Interceptor = {
    env: { ...Object.fromEntries(inherited.map((name) => [name, ''])), ...trust?.env, ...detour?.env },
    addresses: services.flatMap(({ url }) => (url ? [addressOf(url), new URL(url).hostname] : [])),
    notes: detour && [detour.warning],
    async start(run) {
      // If this fails, a client that then refuses the certificate is named.
      for (const path of (trust?.lists ?? []).flatMap(run.pathsTo))
        await run.sandbox.overwrite(path, trust!.bundle).catch(() => {})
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
