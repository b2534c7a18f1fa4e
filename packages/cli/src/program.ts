// The flags that name a program by its start command, in place of a scenario.
import { InputError } from '@dsh-chaos/core/internal'
import type { Program } from '@dsh-chaos/experiment/internal'
import type { Invocation } from './command.ts'

export const AGENT_FLAGS = {
  '--command <command>': 'For your own agent: the command that runs it once. Its task is in $CHAOS_TASK',
  '--serve <command>': 'For an agent that is a server: its start command. --command then sends it one request',
}

export function programIn({ flags }: Invocation): Program | undefined {
  const [mcp, command, serve] = ['mcp', 'command', 'serve'].map((flag) => flags.text(flag))
  const blank = ['command', 'serve'].find((flag) => flags.text(flag)?.trim() === '')
  if (blank) throw new InputError(`--${blank}`, 'it is empty', 'give the whole command, in quotes')
  if (mcp !== undefined && (command ?? serve))
    throw new InputError('--mcp', `it cannot go with --${command ? 'command' : 'serve'}`, 'give one of them')
  if (serve && !command)
    throw new InputError(
      '--serve',
      'it needs a request to send',
      `add one, as in --command 'curl -fsS localhost:8000/chat -d "$CHAOS_TASK"'`,
    )
  return mcp === undefined ? (command === undefined ? undefined : { command, serve }) : { mcp }
}
