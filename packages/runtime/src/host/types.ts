// The little that we rely on of the host's shapes. Nothing is imported from it: a second copy of its packages breaks it.
import type { Chunk } from '@dsh-chaos/core/internal'

export interface Block {
  type: string
  text?: string
  id?: string
  name?: string
  arguments?: string
  toolCallId?: string
  content?: Block[]
  isError?: boolean
}

export interface Message {
  id?: string
  role: string
  content: Block[] | string
  source?: { kind: string; callId?: string }
  toolCallId?: string
  isError?: boolean
}

export interface Session {
  id: string
  header: { cwd?: string; parentSession?: string }
}

export interface SessionEvent {
  type: string
  data: { message?: Message; reason?: { kind: string; error?: { code: string } } }
}

export interface Agent {
  session: Session
}

export interface Exec {
  name: string
  arguments: unknown
  callId: string
  rootCallId: string
  token: symbol
  parent?: symbol
  agent?: Agent
  signal: AbortSignal
}

export interface ToolResult {
  isError: boolean
  content: Block[]
  value?: unknown
  error?: { message: string; info?: { name: string; code: string } }
}

export interface Tool {
  name: string
  description: string
  parameters: object
  timeoutMs?: number
  output: { schema: object; render(args: unknown, value: unknown): Block[] }
  execute(args: unknown, exec: Exec): Promise<unknown>
}

export interface ModelRequest {
  provider: string
  messages: Message[]
  sessionId?: string
  purpose?: string
  signal?: AbortSignal
}

/** A row of the loader's tree. */
export interface Row {
  options: { id: string; name: string; config?: unknown }
  disabled: boolean
  fiber?: { config?: Record<string, unknown> }
  /** Set on the row that holds all the others. */
  subtree?: unknown
  update(change: { disabled?: boolean | null; config?: unknown }): Promise<void>
}

export interface Services {
  tools: {
    get(name: string, agent?: Agent): Tool | undefined
    schemas(agent?: Agent): { name: string }[]
    register(tool: Tool): () => void
  }
  agents: { get(id: string): Agent | undefined }
  sessions: { get(id: string): Session | undefined }
  loader: { entries(): Iterable<Row>; await(): Promise<void> }
  shell: { resolve(request: { command: string; timeoutMs?: number }): { timeoutMs: number } }
  settings: { get(namespace: string): Record<string, unknown> | undefined }
}

export interface HostEvents {
  'internal/dispatch'(mode: string, name: string, args: unknown[]): void
  'tools/pre-execute'(exec: Exec, next: () => Promise<object>): Promise<object>
  'tools/execute'(exec: Exec, next: () => Promise<ToolResult>): Promise<ToolResult>
  'tools/post-execute'(exec: Exec, result: ToolResult, next: () => Promise<object>): Promise<object>
  'tools/result'(exec: Exec, result: ToolResult): void
  'llm/stream'(request: ModelRequest, next: () => AsyncIterable<Chunk>): AsyncIterable<Chunk>
  'session/event'(session: Session, event: SessionEvent): void
  'approval/request'(): Promise<string>
  'tool-chaos/probe'(subject: null, next: () => boolean): boolean
}
