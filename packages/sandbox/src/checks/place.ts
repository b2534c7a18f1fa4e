import type { CheckContext } from '@dsh-chaos/scenario/internal'

export interface CheckPlace extends CheckContext {
  env: NodeJS.ProcessEnv
  timeoutMs: number
}
