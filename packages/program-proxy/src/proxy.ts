import { randomUUID } from 'node:crypto'
import { realpathSync, renameSync, writeFileSync } from 'node:fs'
import { createServer, type Socket } from 'node:net'
import { basename, dirname, join } from 'node:path'
import type {
  AttachedRun,
  InterceptedRun,
  Interception,
  Interceptor,
  InterceptorOptions,
} from '@dsh-chaos/backend/internal'
import type { Outcome, Problem } from '@dsh-chaos/core/internal'
import { programPath } from '@dsh-chaos/sandbox/internal'
import { isInside, type Program } from '@dsh-chaos/scenario/internal'
import { readStart, wrapper, type Start } from './wrapper.ts'

const STARTED: Outcome = { ok: true, value: undefined }

const neverStarted = ({ name }: Program): Problem => ({
  message: `The program ${name} was never started, so no fault can reach it.`,
  fix: 'name the file that is really run under `programs`, or remove it',
})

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
async function startProxy(
  programs: Program[],
  { sandbox, workspace, mode, pathsTo }: InterceptedRun,
): Promise<Interception> {
  const byKey = new Map(programs.map((program) => [randomUUID() as string, program]))
  const bash = realpathSync(programPath('bash'))
  const unused = new Set(programs)
  const sockets = new Set<Socket>()
  let run: AttachedRun | undefined

  async function decide({ key, name, args }: Start, gone: AbortSignal): Promise<Outcome> {
    const program = byKey.get(key)
    if (!program || !run || run.over.aborted || !(await (run.admit?.(gone) ?? true))) return STARTED
    unused.delete(program)
    const aliases = [name, program.written, program.name]
    return run.pipeline.run(
      { target: 'process', tool: program.name, effect: { kind: 'unknown' }, aliases, args, workspace },
      { signal: gone, disposed: run.over, proceed: async () => STARTED },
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
    const wrapping = (real: string): string => wrapper(root + bash, real, port, key)
    for (const path of pathsTo(file)) {
      if (sandbox.init) await sandbox.overwrite(path, wrapping(root + path), 0o755)
      else if (isInside(workspace, path)) writeFileSync(path, wrapping(moveAside(path)), { mode: 0o755 })
    }
  }

  return {
    attach: (attached) => void (run = attached),
    complete: (record) =>
      mode === 'baseline' && record.end.kind === 'exited'
        ? { ...record, gaps: [...record.gaps, ...[...unused].map(neverStarted)] }
        : record,
    async close() {
      server.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}

export function interceptPrograms({
  scenario: { programs },
  context,
  copiedFrom,
}: InterceptorOptions): Interceptor | undefined {
  if (programs.length === 0) return undefined
  const unreachable = programs.find(({ file }) => !context.isolated && !(copiedFrom && isInside(copiedFrom, file)))
  return {
    start: (run) => startProxy(programs, run),
    problem: unreachable && {
      code: 'unsupported',
      message: `With no sandbox, only a program in the workspace can be faulted, and ${unreachable.written} is not in it.`,
      fix: 'leave out --no-sandbox, or that entry of `programs`',
    },
  }
}
