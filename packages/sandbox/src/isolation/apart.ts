import { capture, type CaptureOptions, type Captured } from '../process/capture.ts'
import { layersFor } from './layers.ts'
import type { SandboxPlan } from './open.ts'
import { startSandbox } from './unavailable.ts'

interface ApartOptions
  extends Omit<CaptureOptions, 'sandbox'>, Partial<Pick<SandboxPlan, 'writable' | 'network' | 'scratch'>> {
  cwd: string
  /** False under `--no-sandbox`. */
  isolated: boolean
}

/** For a program that a scenario chooses, and that is needed before any run. It gets a sandbox of its own. */
export async function captureApart(
  command: string,
  args: string[],
  { isolated, writable = [], network = [], scratch, ...options }: ApartOptions,
): Promise<Captured> {
  if (!isolated) return capture(command, args, options)
  const sandbox = await startSandbox({ layers: layersFor([options.cwd]), writable, network, scratch })
  try {
    const ran = await capture(command, args, { ...options, sandbox })
    return { ...ran, stderr: sandbox.exceeded()?.message ?? ran.stderr }
  } finally {
    await sandbox.close()
  }
}
