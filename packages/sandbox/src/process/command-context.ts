import type { CheckContext } from '@dsh-chaos/scenario/internal'
import type { Sandbox } from '../sandbox.ts'

export interface CommandContext extends Omit<CheckContext, 'run'> {
  sandbox: Sandbox
  env: NodeJS.ProcessEnv
  timeoutMs: number
}
