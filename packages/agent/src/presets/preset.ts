import type { ModelRequest } from '@dsh-chaos/model-endpoint/internal'

/** The model that every preset is told to ask for. No agent knows it, so each offers its plain tools. */
export const MODEL = 'chaos'

export interface ServerEntry {
  command: string
  args: string[]
  env: Record<string, string>
  /** Of a server that is reached over HTTP. */
  url?: string
}

export type Settings = Record<string, unknown>

export interface Wiring {
  /** An OpenAI-style base URL, whose key is in `OPENAI_API_KEY`. */
  modelUrl: string
  key: string
  servers: [name: string, ServerEntry][]
  /** The shell's wrapper writes here. */
  writable: string
  /** Changes a file in the agent's settings folder, which may hold the user's own settings. */
  edit(file: string, change: (own: Settings) => Settings): void
}

/** How to run the agent of `AGENT_PRESETS` that its file is named for. It reads its task from stdin, and prints its answer. */
export interface Preset {
  program: string
  /** Its package on npm. */
  package: string
  /** Where it keeps its settings, from the home folder. */
  settings: string
  /** What a private home does not take from there: credentials, sessions and caches. */
  personal: RegExp
  /** Its own variables. None is inherited, since they could lead it back to the user's home or provider. */
  variables: RegExp
  /** It unpacks itself into the folder that this variable names, which all runs of a command then share. */
  unpacksInto?: string
  shell: {
    tool: string
    /** The argument that holds the command. */
    key: string
    /** Its other arguments, from those that a script gives `bash`. */
    options(given: { description?: unknown; timeoutMs?: number }): Settings
    /** If this result says only that the command is still running, the call that waits for more. */
    poll?(result: string): { name: string; args: Settings } | undefined
  }
  /** Its protocol has a flag for a failed call, and it always sets it. */
  flagsErrors?: boolean
  /** Empty folders that its own sandbox makes in the workspace and in /tmp, and leaves there when it is killed. */
  mountPoints?: string[]
  /** Writes its settings, and returns its environment. */
  configure(wiring: Wiring): Record<string, string>
  /** `folder` is that of its settings, in the private home. */
  args(resume: boolean, folder: string): string[]
  /** Recognises a request that offers tools, and is still no part of the loop. */
  isSide?(request: ModelRequest): boolean
}

/** The settings under `key`, with these in place of any of the same name. */
export const merged = (own: Settings, key: string, ours: Settings): Settings => ({
  [key]: { ...(own[key] as Settings | undefined), ...ours },
})

export const byName = (servers: Wiring['servers'], entry: (server: ServerEntry) => Settings): Settings =>
  Object.fromEntries(servers.map(([name, server]) => [name, entry(server)]))
