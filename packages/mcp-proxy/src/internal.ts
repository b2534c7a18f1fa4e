// Shared with the other dsh-chaos packages. Not a promised interface.
export { attemptOn, type Link } from './attempt.ts'
export { describeError } from './http-bridge.ts'
export { lineBatches } from './lines.ts'
export { asMessage, errorFor, hintsOf, toLine, type ListedTool, type Message } from './messages.ts'
export { standInServer, startProxy } from './proxy.ts'
export { resultCodec } from './results.ts'
export { exitWords, startServer, type ServerProcess } from './server-process.ts'
export {
  filledServer,
  reachableServers,
  notStarted,
  stderrWords,
  toolName,
  type McpServer,
  type ServerContext,
} from './servers.ts'
export { SHIM_NAME } from './shim.ts'
export { callStandIn, timeoutOf, timeoutWords, type StandInContext } from './stand-in-call.ts'
export { proxyStdio } from './standalone.ts'
export { mcpUnsupported, serverOf, unsupportedOn } from './support.ts'
export { type Upstream } from './upstream.ts'
export { within } from './within.ts'
export { foldersOf, watchWrites } from './write-watch.ts'
