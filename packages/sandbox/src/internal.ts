// Shared with the other dsh-chaos packages. Not a promised interface.
export { capture, shell, type Captured, OBSERVER, PLACES, type CaptureOptions } from './process/capture.ts'
export { type Scope, watchProcesses, type Watch } from './process/survivors.ts'
export { queuedMsOf } from './process/cpu-use.ts'
export { type RunClock, setRunTimeout } from './process/run-clock.ts'
export {
  canTrace,
  diedOfFileLimit,
  failNextRead,
  fillDisk,
  NEEDS_TRACER,
  NOT_TRACED,
  onFullDisk,
} from './process/tracer.ts'
export { lockDatabases } from './process/database-lock.ts'
export { terminateAll } from './process/terminate.ts'
export { canFreeze, freezeAtWrite } from './process/freeze.ts'
export { canFindProcesses, familyOf, listPids, status } from './process/table.ts'
export { digest, OUTPUT_BYTES } from './process/digest.ts'
export { drained, type Exit, type Child, signalProcess, start, type Started } from './process/start.ts'
export { removeTree } from './files/remove.ts'
export { guardFolder } from './process/guard.ts'
export { ServiceError } from './service-error.ts'
export type { CommandContext } from './process/command-context.ts'
export { NO_SANDBOX, type Connection, type Sandbox } from './sandbox.ts'
export { programPath } from './isolation/holder.ts'
export { layersFor } from './isolation/layers.ts'
export { listens, startListening, startTimeoutMs, untilListening, type Listening } from './process/server.ts'
export { programAt } from './process/table.ts'
export type { Isolated, SandboxPlan } from './isolation/open.ts'
export { differencesIn, refusedIn, watchNetwork, type NetworkWatch, type Refused } from './isolation/refusals.ts'
export { allowNamespaces, isSandboxed, sandboxProblem, startSandbox } from './isolation/unavailable.ts'
export { prefetch } from './prefetch.ts'
export { cacheFolder } from './cache.ts'
export { captureApart } from './isolation/apart.ts'
export { yieldToEventLoop } from './files/yield.ts'
export { namesIn, onDisk, readNames, statsAt } from './files/names.ts'
export { listenAt } from './listen.ts'
export { runSetUpCommand } from './process/set-up-command.ts'
export { WEB_PORTS } from './isolation/network.ts'
export { bytecodeOf, programCaches, shareBytecode } from './program-caches.ts'
