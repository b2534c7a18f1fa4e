// The little that we rely on of the host's shapes. Nothing is imported from it: a second copy of its packages breaks it.
import type { ReplyBlock } from '@dsh-chaos/core/internal'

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
  header: { cwd?: string; parentSession?: string; origin?: string; delegationDepth?: number }
  /** 0.1.0 has this, and later releases `snapshotEvents`. */
  events?: readonly SessionEvent[]
  snapshotEvents?(): readonly SessionEvent[]
  inheritedEventCount?: number
}

export interface SessionEvent {
  type: string
  /** A reader may skip it, if it does not know the type. */
  ignorable?: boolean
  surfaceOp?: unknown
  /** Of a `user/message`, the message itself. */
  data: { message?: Message; reason?: { kind: string; error?: { code: string } } }
}

export interface Agent {
  id: string
  session: Session
  cancel(cause: { kind: 'user' }, options: { keepInbox: boolean }): void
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

/** The parts of a JSON Schema that tell what a tool takes or gives. */
export interface Schema {
  type?: string
  additionalProperties?: boolean
  const?: unknown
  properties?: Record<string, Schema>
  oneOf?: Schema[]
}

export interface Tool {
  name: string
  description: string
  parameters: Schema
  timeoutMs?: number
  output: { schema: Schema; render(args: unknown, value: unknown): Block[] }
  execute: (args: unknown, exec: Exec) => Promise<unknown>
  /** Ours: only a stand-in has it. */
  executeOnFullDisk?: Tool['execute']
}

export interface ModelRequest {
  provider: string
  model: string
  messages: Message[]
  tools?: unknown[]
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
    schemas?(agent?: Agent): { name: string; parameters?: unknown }[]
    register(tool: Tool): () => void
    defaultMode?: string
  }
  agents: { get(id: string): Agent | undefined; currentInitiator?(): Agent | undefined }
  sessions: { get(id: string): Session | undefined }
  loader: { entries(): Iterable<Row>; await(): Promise<void>; import(name: string): Promise<unknown> }
  shell: { resolve(request: { command: string; timeoutMs?: number }): { timeoutMs: number } }
  settings: { get?(namespace: string): Record<string, unknown> | undefined }
  llm: {
    resolveModelInfo(provider: string, model: string): Promise<{ context?: { contextWindow: number } }>
    listConfigurableProviders(): { provider: string; settingsNs: string; settingsPath: string[] }[]
    resolveCallConfig(request: ModelRequest): Promise<unknown>
  }
  jobs: {
    start(job: {
      kind: string
      label: string
      owner?: string
      toolCall: { callId: string; rootCallId: string }
      run(): { done: Promise<{ status: string; detail: string }>; cancel(): void }
    }): string
  }
  subagents: { waitForChildren?(parent: Agent): Promise<boolean> }
  mcpResources: object
}

export interface HostEvents {
  'internal/dispatch'(mode: string, name: string, args: unknown[]): void
  'tools/pre-execute'(exec: Exec, next: () => Promise<object>): Promise<object>
  'tools/execute'(exec: Exec, next: () => Promise<ToolResult>): Promise<ToolResult>
  'tools/post-execute'(exec: Exec, result: ToolResult, next: () => Promise<object>): Promise<object>
  'tools/result'(exec: Exec, result: ToolResult): void
  'llm/stream'(request: ModelRequest, next: () => AsyncIterable<Chunk>): AsyncIterable<Chunk>
  'session/event'(session: Session, event: SessionEvent): void
  'session/flush'(session: Session): void
  'subagent/end'(ended: { id: string; stopReason: string; lastAssistantMessage?: Block[] }): void
  'approval/request'(): Promise<string>
  'tool-chaos/probe'(subject: null, next: () => boolean): boolean
}

export interface ModelFailure {
  message: string
  code: string
  status?: number
  providerRetryAfterMs?: number
}

/** A piece of a model's reply. Pieces of other types pass through. */
export interface Chunk {
  type: string
  index?: number
  blockType?: string
  block?: ReplyBlock
  /** Of a delta. */
  text?: string
  id?: string
  name?: string
  argumentsDelta?: string
  reason?: { kind: string; failure?: ModelFailure }
  usage?: Record<string, number>
}
