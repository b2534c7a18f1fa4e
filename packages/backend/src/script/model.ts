import type { ModelSpec } from '@dsh-chaos/report-schema/internal'
import { fromModule } from './module.ts'
import { scripted, type Brain } from './scripted.ts'

/**
 * The model that a scenario scripts. `turns` are the user's messages, and default to the one that the root session
 * starts with. It remembers each session that it has seen: make a new one to choose from a conversation alone.
 */
export function createModel(
  { script, module }: ModelSpec,
  known: { cwd: string; dir: string },
  turns?: string[],
): Brain {
  return module ? fromModule(module, known) : scripted(script!, known, turns)
}
