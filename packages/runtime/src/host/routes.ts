import type { Context } from 'cordis'
import { textOf } from './conversation.ts'
import { hostPackage, service } from './services.ts'
import type { Block, ModelFailure, ModelRequest } from './types.ts'

/** The host's own estimate, which makes it compact a conversation well before this says that it is too long. */
const CHARACTERS_PER_TOKEN = 4

export const routeOf = ({ provider, model }: ModelRequest): string => `${provider}/${model}`

function lengthOf(content: Block[] | string = []): number {
  if (typeof content === 'string') return content.length
  return content.reduce(
    (sum, block) => sum + (block.arguments?.length ?? 0) + lengthOf(block.content),
    textOf(content).length,
  )
}

/** How a request fails with no fault: its provider has no adapter, its model lacks a setting, or it is too long. */
export async function routeFailure(ctx: Context, request: ModelRequest): Promise<ModelFailure | undefined> {
  const llm = service(ctx, 'llm')
  try {
    await llm?.resolveCallConfig(request)
    const { contextWindow = Infinity } = (await llm?.resolveModelInfo(request.provider, request.model))?.context ?? {}
    const length = request.messages.reduce((sum, { content }) => sum + lengthOf(content), 0)
    if (length / CHARACTERS_PER_TOKEN <= contextWindow) return undefined
    const message = `This model's maximum context length is ${contextWindow} tokens`
    return { message, code: 'CONTEXT_WINDOW_EXCEEDED', status: 400 }
  } catch (error) {
    const { message, code = 'UNKNOWN' } = error as { message: string; code?: string }
    return { message, code }
  }
}

/** Whether the adapter of this route knows an error event in a stream. DeepSeek's does not while it speaks Chat Completions. */
export async function readsErrorEvents(ctx: Context, { provider }: ModelRequest): Promise<boolean> {
  if (!provider.startsWith('deepseek')) return true
  const { DeepSeekAdapter } = await hostPackage<{ DeepSeekAdapter: () => unknown }>(ctx, 'dsh-llm-deepseek')
  return String(DeepSeekAdapter).includes('anthropic-version')
}
