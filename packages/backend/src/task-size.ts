import { InputError } from '@dsh-chaos/core/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'

/** Linux takes up to 128 KiB in one argument or variable, its name included. */
const MAX_KIB = 127

/** Refuses a message that cannot be handed to a program as an argument or a variable. */
export function checkTaskSize({ source }: Scenario, messages: string[]): void {
  const size = Math.ceil(Math.max(...messages.map((message) => Buffer.byteLength(message))) / 1024)
  if (size <= MAX_KIB) return
  throw new InputError(
    source.locate(['task']),
    `it has ${size} KiB, and this agent can be handed at most ${MAX_KIB}`,
    'put the text in a file of the workspace, and name that file in the task',
  )
}
