// Shared with the other dsh-chaos packages. Not a promised interface.
export { readConversation, textOf } from './host/conversation.ts'
export { aroundInnermost, DEPTH, innermostProbe } from './host/innermost.ts'
export { errorResult } from './host/results.ts'
export { commandFailure } from './host/shell.ts'
export { listen, service } from './host/services.ts'
export type { Message, ModelRequest, Row, Session, SessionEvent, Tool, Exec, Chunk } from './host/types.ts'
export { blockChunks } from './replies.ts'
