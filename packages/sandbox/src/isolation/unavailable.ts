import { existsSync, readFileSync } from 'node:fs'
import { HostError } from '@dsh-chaos/core/internal'
import { attempt } from '../attempt.ts'
import { SetupError } from './holder.ts'
import { layersFor } from './layers.ts'
import { openSandbox } from './open.ts'

const APPARMOR = 'kernel.apparmor_restrict_unprivileged_userns'

function wayOut(stderr: string): string {
  if (process.platform !== 'linux')
    return 'run it on Linux, such as in a virtual machine or with `docker run --privileged`'
  if (process.env.CODEX_SANDBOX_NETWORK_DISABLED || process.env.CODEX_SANDBOX)
    return 'have Codex run this command outside its own sandbox, by approving that when it asks'
  if (/spawn bwrap ENOENT/.test(stderr)) return 'install bubblewrap, as with `sudo apt-get install bubblewrap`'
  if (/spawn nsenter ENOENT|failed to execute/.test(stderr)) return 'install util-linux and mount'
  if (existsSync('/.dockerenv') || existsSync('/run/.containerenv')) return 'start this container with `--privileged`'
  if (attempt(() => readFileSync(`/proc/sys/${APPARMOR.replace('.', '/')}`, 'utf8').trim()) === '1')
    return `let programs make user namespaces, with \`sudo sysctl ${APPARMOR}=0\``
  return 'run it on Linux 5.11 or later, where user namespaces are allowed'
}

/** Says why no sandbox starts on this machine, and how to get one. */
export function unavailable(stderr: string): HostError {
  const why = stderr.replace('spawn bwrap ENOENT', 'bubblewrap is not installed').split('\n')[0]!.replace(/\.$/, '')
  return new HostError(
    `No sandbox can start here: ${why}.`,
    `${wayOut(stderr)}; or pass --no-sandbox, which lets runs change your files and reach your network`,
  )
}

/** Undefined if a sandbox starts. */
export async function sandboxProblem(): Promise<HostError | undefined> {
  if (process.platform !== 'linux') return unavailable('it needs Linux')
  try {
    await (await openSandbox({ layers: layersFor([]), writable: [], network: [] })).close()
    return undefined
  } catch (error) {
    if (error instanceof SetupError) return unavailable(error.message)
    throw error
  }
}

let works = false

/** Whether runs get a sandbox. It throws where one is `wanted` and none can start. */
export async function isSandboxed(wanted: boolean | 'if-possible' = true): Promise<boolean> {
  if (!wanted) return false
  const problem = works ? undefined : await sandboxProblem()
  if (problem && wanted === true) throw problem
  return (works = !problem)
}
