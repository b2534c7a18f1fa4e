// The one file that knows which interceptors there are.
import type { Interceptor, InterceptorOptions } from '@dsh-chaos/backend/internal'
import { interceptHttp, type HttpOptions } from '@dsh-chaos/http-proxy/internal'
import { interceptPrograms } from '@dsh-chaos/program-proxy/internal'

export { keepReplies } from '@dsh-chaos/http-proxy/internal'

/** In the order in which they start. A service's command may start a program. */
const INTERCEPTORS = [interceptPrograms, interceptHttp]

export type InterceptorHooks = HttpOptions

/** Those that a scenario needs. */
export async function createInterceptors(options: InterceptorOptions & InterceptorHooks): Promise<Interceptor[]> {
  const made = await Promise.all(INTERCEPTORS.map(async (create) => create(options)))
  return made.filter((interceptor) => interceptor !== undefined)
}
