import { setImmediate } from 'node:timers/promises'

let since = 0

/** Long work on files calls this between them, so that other runs' evidence is read before their timeouts fire. */
export async function yieldToEventLoop(signal?: AbortSignal): Promise<void> {
  if (performance.now() - since < 20) return
  await setImmediate()
  signal?.throwIfAborted()
  since = performance.now()
}
