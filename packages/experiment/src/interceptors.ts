// The one file that knows which interceptors there are.
import type { Interceptor, InterceptorOptions } from '@dsh-chaos/backend/internal'
import { interceptHttp, type HttpOptions } from '@dsh-chaos/http-proxy/internal'
import { interceptPrograms } from '@dsh-chaos/program-proxy/internal'
import { interceptTcp } from '@dsh-chaos/tcp-proxy/internal'
import { createTrust } from '@dsh-chaos/trust/internal'

export { keepReplies } from '@dsh-chaos/http-proxy/internal'

/** In the order in which they start. A service's command may start a program, and an HTTP service may need a database. */
const INTERCEPTORS = [interceptPrograms, interceptTcp, interceptHttp]

export type InterceptorHooks = HttpOptions

/** Those that a scenario needs. */
export async function createInterceptors(options: InterceptorOptions & InterceptorHooks): Promise<Interceptor[]> {
  const trust = await createTrust(options)
  const made = INTERCEPTORS.map((create) => create({ ...options, certificate: trust?.certificate }))
  return [trust, ...made].filter((interceptor) => interceptor !== undefined)
}
