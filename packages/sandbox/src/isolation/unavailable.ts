import { existsSync, readFileSync } from 'node:fs'
import { attempt, HostError } from '@dsh-chaos/core/internal'
import { capture } from '../process/capture.ts'
import { SetupError } from './holder.ts'
import { layersFor } from './layers.ts'
import { openSandbox, type Isolated, type SandboxPlan } from './open.ts'
import { wayOut, type Machine } from './way-out.ts'

const thisMachine = (): Machine => ({
  isLinux: process.platform === 'linux',
  inCodex: !!(process.env.CODEX_SANDBOX_NETWORK_DISABLED || process.env.CODEX_SANDBOX),
  inContainer: existsSync('/.dockerenv') || existsSync('/run/.containerenv'),
  sysctl: (name) => attempt(() => readFileSync(`/proc/sys/${name.replace('.', '/')}`, 'utf8').trim()),
})

/** The fix for a `bwrap` that is installed, and may make no namespace here. */
export const allowNamespaces = (): string => wayOut('No permissions', thisMachine())

/** Says why no sandbox starts on this machine, and how to get one. */
function unavailable(stderr: string): HostError {
  const why = stderr.replace('spawn bwrap ENOENT', 'bubblewrap is not installed').split('\n')[0]!.replace(/\.$/, '')
  return new HostError(
    `No sandbox can start here: ${why}.`,
    `${wayOut(stderr, thisMachine())}; or pass --no-sandbox, which lets runs change your files and reach your network`,
  )
}

/** Throws a `HostError` where the system refuses. */
export const startSandbox = (plan: SandboxPlan): Promise<Isolated> =>
  openSandbox(plan).catch((error: unknown) =>
    Promise.reject(error instanceof SetupError ? unavailable(error.message) : error),
  )

/** Undefined if a sandbox starts, and a program starts in it. */
export async function sandboxProblem(): Promise<HostError | undefined> {
  if (process.platform !== 'linux') return unavailable('it needs Linux')
  try {
    const sandbox = await startSandbox({ layers: layersFor([]), writable: [], network: [] })
    const { exitCode, stderr } = await capture('/bin/sh', ['-c', ':'], { sandbox }).finally(() => sandbox.close())
    return exitCode === 0 ? undefined : unavailable(stderr.trim())
  } catch (error) {
    if (error instanceof HostError) return error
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
