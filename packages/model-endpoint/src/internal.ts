// Shared with the other dsh-chaos packages. Not a promised interface.
export { newId } from './protocols/protocol.ts'
export type {
  Block,
  Fields,
  Message,
  ModelRequest,
  OfferedTool,
  Reply,
  SentResult,
  ToolCall,
  ToolName,
} from './protocols/protocol.ts'
export { relay, relayOther, type Passing, type Relayed } from './relay.ts'
export { OLLAMA_PORT, startEndpoint, type Endpoint, type Exchange, type Incoming } from './server.ts'
