// A service's `init` runs once for all the runs of a scenario, in a workspace and a sandbox of its own.
import { runEnvironment, type Interceptor } from '@dsh-chaos/backend/internal'
import { openEnvironment } from './environment.ts'
import { withInterceptors } from './intercept.ts'
import type { PreparedScenario } from './prepare.ts'

const NO_TRIAL = { mode: 'dry-run' as const, rules: [], isReading: () => true, onWrite() {}, changes: async () => [] }

const made = new WeakMap<Interceptor[], Promise<void>>()

async function init(prepared: PreparedScenario): Promise<void> {
  const { scenario, context, copies } = prepared
  const environment = await openEnvironment(prepared, context)
  try {
    await environment.furnish(copies)
    const env = runEnvironment(scenario, environment.workspace)
    const place = { ...environment, dir: scenario.dir, env, timeoutMs: scenario.spec.timeout, signal: context.signal }
    await withInterceptors(prepared, NO_TRIAL, place, async (started) => {
      for (const interception of started) await interception.init?.()
    })
  } finally {
    await environment.close()
  }
}

/** Throws a `ServiceError`. */
export async function initServices(prepared: PreparedScenario): Promise<void> {
  const { interceptors } = prepared
  if (!made.has(interceptors) && interceptors.some(({ needsInit }) => needsInit)) made.set(interceptors, init(prepared))
  await made.get(interceptors)
}
