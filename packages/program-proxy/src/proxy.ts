import { randomUUID } from 'node:crypto'
import { renameSync, writeFileSync } from 'node:fs'
import { createServer, type Socket } from 'node:net'
import { basename, dirname, join } from 'node:path'
import type { SideCalls } from '@dsh-chaos/backend/internal'
import type { Outcome } from '@dsh-chaos/core/internal'
import type { Sandbox } from '@dsh-chaos/sandbox/internal'
import { isInside, type Program } from '@dsh-chaos/scenario/internal'
import { readStart, wrapper, type Start } from './wrapper.ts'

export interface ProgramProxy {
  /** Until these are over, starts are recorded and faulted. Those of set-up commands and checks pass untouched. */
  attach(calls: SideCalls): void
  /** The names of the programs that the run has not started. */
  unused(): string[]
  close(): void
}

export interface ProxyOptions {
  programs: Program[]
  sandbox: Sandbox
  workspace: string
  /** The path of the shell that runs the wrappers. */
  bash: string
  /** The files at which the run may find a program: its own, and its copy in the workspace. */
  placesOf(file: string): string[]
}

function orderFor(outcome: Outcome): string {
  if (outcome.ok) return 'run'
  return outcome.exitCode === undefined ? 'kill' : `${outcome.exitCode} ${outcome.message.replace(/\s+/g, ' ')}`
}

/** With no sandbox, a program makes way in the workspace's copy. It stays in its folder, where it may look for its files. */
function moveAside(file: string): string {
  const aside = join(dirname(file), `.dsh-chaos-${basename(file)}`)
  renameSync(file, aside)
  return aside
}

/** Puts a wrapper in the place of each program, for this run alone. */
export async function startProgramProxy({
  programs,
  sandbox,
  workspace,
  ...options
}: ProxyOptions): Promise<ProgramProxy> {
  const byKey = new Map(programs.map((program) => [randomUUID() as string, program]))
  const [used, sockets] = [new Set<Program>(), new Set<Socket>()]
  let calls: SideCalls | undefined

  async function decide({ key, name, args }: Start, gone: AbortSignal): Promise<Outcome> {
    const [program, started]: [Program | undefined, Outcome] = [byKey.get(key), { ok: true, value: undefined }]
    if (!program || !calls || calls.over.aborted || !(await (calls.link.admit?.(gone) ?? true))) return started
    used.add(program)
    const aliases = [name, program.written, program.name]
    return calls.pipeline.run(
      { target: 'process', tool: program.name, aliases, args, workspace },
      { signal: gone, disposed: calls.over, proceed: async () => started },
    )
  }

  const server = createServer({ noDelay: true }, (socket) => {
    const gone = new AbortController()
    let said = ''
    sockets.add(socket.on('error', () => {}))
    socket.on('close', () => {
      sockets.delete(socket)
      gone.abort()
    })
    socket.setEncoding('utf8').on('data', (text: string) => {
      const start = readStart((said += text))
      if (start) void decide(start, gone.signal).then((outcome) => socket.end(`${orderFor(outcome)}\n`))
    })
  })
  const port = await sandbox.listen(server)
  const root = await sandbox.keepOriginals()
  for (const [key, { file }] of byKey) {
    const wrapping = (real: string): string => wrapper(root + options.bash, real, port, key)
    for (const place of options.placesOf(file)) {
      if (sandbox.init) await sandbox.overwrite(place, wrapping(root + place), 0o755)
      else if (isInside(workspace, place)) writeFileSync(place, wrapping(moveAside(place)), { mode: 0o755 })
    }
  }

  return {
    attach: (given) => void (calls = given),
    unused: () => programs.filter((program) => !used.has(program)).map(({ name }) => name),
    close() {
      server.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}
