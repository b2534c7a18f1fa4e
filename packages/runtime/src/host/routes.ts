import type { Context } from 'cordis'
import { service } from './services.ts'
import type { ModelFailure, ModelRequest } from './types.ts'

export const routeOf = ({ provider, model }: ModelRequest): string => `${provider}/${model}`

/** How the host fails a request that it cannot send: no adapter for its provider, or a setting that its model lacks. */
export async function routeFailure(ctx: Context, request: ModelRequest): Promise<ModelFailure | undefined> {
  try {
    await service(ctx, 'llm')?.resolveCallConfig(request)
    return undefined
  } catch (error) {
    const { message, code = 'UNKNOWN' } = error as { message: string; code?: string }
    return { message, code }
  }
}
