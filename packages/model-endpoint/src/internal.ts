// Shared with the other dsh-chaos packages. Not a promised interface.
export {
  type Block,
  type Fields,
  type Message,
  type ModelRequest,
  type OfferedTool,
  type Reply,
  type Result,
  type ToolCall,
} from './protocols/protocol.ts'
export { relay, type Relayed } from './relay.ts'
export { startEndpoint, type Endpoint, type Exchange } from './server.ts'
