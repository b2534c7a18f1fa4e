import { seconds } from '@dsh-chaos/core/internal'
import { shell } from './capture.ts'
import type { CommandContext } from './command-context.ts'

const MIN_TIMEOUT_MS = 60_000
const LAST_LINES = 8

/** Runs the command of the scenario's `key`, and says how it failed, if it did. */
export async function runSetUpCommand(
  key: string,
  command: string,
  { workspace, sandbox, env, signal, ...place }: Omit<CommandContext, 'signal'> & { signal?: AbortSignal },
): Promise<string | undefined> {
  const timeoutMs = Math.max(place.timeoutMs, MIN_TIMEOUT_MS)
  const { exitCode, stderr, timedOut } = await shell(command, { cwd: workspace, sandbox, env, timeoutMs, signal })
  const why = timedOut
    ? `did not end within ${seconds(timeoutMs)}. Start a server in the background, with &`
    : `failed with exit code ${exitCode}`
  const said = stderr.split('\n').flatMap((line) => (/\w/.test(line) ? line.trim() : []))
  return exitCode === 0
    ? undefined
    : `The \`${key}\` command \`${command}\` ${why}. ${said.slice(-LAST_LINES).join(' | ')}`.trim()
}
