import { StringDecoder } from 'node:string_decoder'
import { digest, drained } from '@dsh-chaos/sandbox/internal'
import type { PatchEntry } from '../patch/rows.ts'
import { boot, type Booted } from './boot.ts'
import { readEvidence } from './evidence.ts'
import { watchdog, type Recording, type Stop } from './recording.ts'
import type { HostContext, RunRequest } from './request.ts'
import type { LaunchConfig } from './launch-config.ts'

/** Boots a host with this patch, and records it until it ends. */
export async function runHost(
  launch: LaunchConfig,
  patch: PatchEntry[],
  request: RunRequest,
  place: HostContext,
): Promise<Recording> {
  request.signal?.throwIfAborted()
  return recordHost(boot(launch, patch, place, request.turns[0]!), request)
}

export async function recordHost(booted: Booted, request: RunRequest): Promise<Recording> {
  const { signal } = request
  const { child, command, end, exited, key, processes, scope } = booted
  let stopped: Stop | undefined
  let ending: Promise<void> | undefined
  let survivors: string[] = []
  const guard = watchdog(scope.sandbox.clock, request.timeoutMs, (why) => {
    if (why === 'linger') survivors = processes.find(child.pid).map(({ name }) => name)
    stopped ??= why
    ending ??= end()
  })
  const cancel = (): void => void (ending ??= end({ gentle: true }))
  const follow = request.link?.follow({
    tell: (word) => child.stdin.write(`${word}\n`),
    isEnding: () => ending !== undefined,
    halt(message) {
      const stop = { type: 'stop', why: 'limit', message, at: 0 } as const
      reader.evidence.events.push(stop)
      guard.observe(stop)
    },
  })
  const reader = readEvidence(key, (event) => {
    follow?.(event)
    request.onEvent?.()
    guard.observe(event)
    if (event.type === 'checkpoint' || event.type === 'pause') request.onPause?.(event)
  })
  const stdout = digest(child.stdout)
  const stderr = digest(child.stderr)
  const decoder = new StringDecoder()
  child.stderr.on('data', (chunk: Buffer) => reader.push(decoder.write(chunk)))
  signal?.addEventListener('abort', cancel)

  const exit = await exited
  guard.cancel()
  await ending
  if (!ending) survivors = (await processes.survivors(child.pid)).map(({ name }) => name)
  await drained(child)
  signal?.removeEventListener('abort', cancel)
  // A line that our own kill cut short is no sign of damage.
  if (!stopped) reader.flush()
  const reap = async (): Promise<void> => {
    await processes.kill(child.pid)
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy()
  }
  if (signal?.aborted) await reap()
  signal?.throwIfAborted()
  const evidence = structuredClone(reader.evidence)
  return { evidence, exit, stopped, survivors, process: { command, stdout: stdout(), stderr: stderr() }, reap }
}
