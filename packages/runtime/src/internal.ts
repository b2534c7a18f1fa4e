// Shared with the other dsh-chaos packages. Not a promised interface.
export { readConversation, textOf, type Entry, type ToolCallEntry } from './host/conversation.ts'
export { aroundInnermost, DEPTH, innermostProbe } from './host/innermost.ts'
export { errorResult } from './host/results.ts'
export { commandFailure } from './host/shell.ts'
export { listen, service } from './host/services.ts'
export type { Message, ModelRequest, Row, Session, SessionEvent, Tool, Exec } from './host/types.ts'
export type { RecordConfig } from './record/config.ts'
