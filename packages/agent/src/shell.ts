// A preset runs its shell inside itself. So each command gets a prefix that hands it to a wrapper, which asks us what
// to do. The command stays in place behind the prefix, where the agent's own permission rules still see it.
import { randomBytes } from 'node:crypto'
import { createReadStream, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { createServer, type Socket } from 'node:net'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import {
  asText,
  CANCELLED,
  shellCommand,
  stringify,
  faultTraits,
  wait,
  type CallAttempt,
  type Outcome,
} from '@dsh-chaos/core/internal'
import type { Fields } from '@dsh-chaos/model-endpoint/internal'
import { capture, onFullDisk, programPath, type Sandbox } from '@dsh-chaos/sandbox/internal'

/** A fault or a script sees this much of a command's output. The agent gets all of it. */
const READ_BYTES = 16 * 2 ** 20
const MIDWAY_MS = 200

const wrapper = (port: number, secret: string): string => `here=\${0%/*}
ulimit -S -f hard
exec 3<>/dev/tcp/127.0.0.1/${port} || exit 125
echo "${secret} $1" >&3
command=$(< "$here/$1")
while read -r order name code <&3; do
  output=$here/$name
  case $order in
    run) "$BASH" -c "$command" 3>&- > "$output.out" 2> "$output.err"; echo $? >&3 ;;
    full) : > "$output.out"; ${shellCommand(onFullDisk())} "$BASH" -c "$command" 3>&- 2>&1 | cat > "$output.err"; echo "\${PIPESTATUS[0]}" >&3 ;;
    keep) { export -p; printf 'cd %q && exec "$BASH" -c %q\\n' "$PWD" "$command"; } > "$output.sh"; echo 0 >&3 ;;
    exit) cat "$output.out"; cat "$output.err" >&2; exit "$code" ;;
  esac
done
exit 125
`

type ShellArgs = Fields & { command: string }

export interface Shell {
  folder: string
  /** What to put before this call's command. Equal calls get the same, so that the agent can tell that they repeat. */
  prefix(args: ShellArgs): string
  /** The text with no prefix in it, for a live model, which never wrote one. */
  unwrap(text: string): string
  close(): void
}

/** A run of a command: the name of its output's files, and its exit code. */
interface Ran {
  name: string
  code: number
}

const textOf = (outcome: Outcome): string => (outcome.ok ? asText(outcome.value) : outcome.message)

export async function startShell(
  folder: string,
  sandbox: Sandbox,
  over: AbortSignal,
  intercept: (args: ShellArgs, attempt: CallAttempt) => Promise<Outcome>,
): Promise<Shell> {
  const secret = randomBytes(16).toString('hex')
  const calls: ShellArgs[] = []
  const numbers = new Map<string, number>()
  const sockets = new Set<Socket>()
  const read = (file: string): Promise<string> => text(createReadStream(join(folder, file), { end: READ_BYTES }))
  let outputs = 0

  function forged(outcome: Outcome): Ran {
    const name = `output-${++outputs}`
    writeFileSync(join(folder, `${name}.out`), outcome.ok ? textOf(outcome) : '')
    writeFileSync(join(folder, `${name}.err`), outcome.ok ? '' : `${outcome.message}\n`)
    return { name, code: outcome.ok ? 0 : (outcome.exitCode ?? 1) }
  }

  /** Runs a command as its wrapper would have, which may be gone by now, along with the agent. */
  async function runKept(script: string): Promise<Outcome> {
    if (!existsSync(script)) return CANCELLED
    const { exitCode } = await capture('env', ['-i', programPath('bash'), script], { sandbox, signal: over })
    return exitCode === 0 ? { ok: true, value: '' } : { ok: false, code: null, message: '', original: exitCode }
  }

  async function serve(socket: Socket): Promise<void> {
    const killed = new AbortController()
    const reader = createInterface({ input: socket }).on('error', () => {})
    socket.on('close', () => {
      sockets.delete(socket)
      killed.abort()
      reader.close()
    })
    const lines = reader[Symbol.asyncIterator]()
    const nextLine = async (): Promise<string | undefined> => (await lines.next().catch(() => undefined))?.value
    const [given, number] = (await nextLine())?.split(' ') ?? []
    const args = given === secret ? calls[Number(number)] : undefined
    if (!args) return
    let order = 'run'
    const outcome = await intercept(args, {
      signal: killed.signal,
      disposed: over,
      textOf,
      midway: async () => void (await wait(MIDWAY_MS, over)),
      withFullDisk(work) {
        order = 'full'
        return work()
      },
      args: undefined,
      detach() {
        const name = `output-${++outputs}`
        socket.write(`keep ${name}\n`)
        return () => runKept(join(folder, `${name}.sh`))
      },
      forRule: (rule) =>
        faultTraits(rule).landsLate && !sandbox.init
          ? "with --no-sandbox, a late command would run outside the agent's own sandbox too"
          : {},
      async proceed() {
        const name = `output-${++outputs}`
        socket.write(`${order} ${name}\n`)
        const line = await nextLine()
        if (line === undefined) return CANCELLED
        const original: Ran = { name, code: Number(line) }
        const stdout = await read(`${name}.out`)
        if (original.code === 0) return { ok: true, value: stdout, original }
        return { ok: false, code: `exit code ${line}`, message: stdout + (await read(`${name}.err`)), original }
      },
    })
    if (killed.signal.aborted || over.aborted) return
    const { name, code } = (outcome.original as Ran | undefined) ?? forged(outcome)
    socket.write(`exit ${name} ${code}\n`)
  }

  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket.on('error', () => {}))
    void serve(socket).then(
      () => socket.end(),
      () => socket.destroy(),
    )
  })
  mkdirSync(folder)
  writeFileSync(join(folder, 'run.sh'), wrapper(await sandbox.listen(server), secret))
  const start = `${shellCommand(['exec', 'bash', join(folder, 'run.sh')])} `

  return {
    folder,
    prefix(args) {
      const key = stringify(args)
      if (!numbers.has(key)) {
        numbers.set(key, calls.length)
        writeFileSync(join(folder, String(calls.length)), args.command)
        calls.push(args)
      }
      return `${start}${numbers.get(key)}; `
    },
    unwrap: (whole) =>
      whole
        .split(start)
        .map((part, at) => (at === 0 ? part : part.replace(/^\d+; /, '')))
        .join(''),
    close() {
      server.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}
