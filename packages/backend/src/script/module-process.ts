// A model module is the user's code, so it runs in the run's sandbox, in a process of its own.
import { randomUUID } from 'node:crypto'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { drained, start, type Sandbox } from '@dsh-chaos/sandbox/internal'
import { NO_FUNCTION, type ModelModule } from './module.ts'

/** A module that has been thinking for this long when time runs out is the cause, and the agent is not. */
const STALL_MS = 1000

/** Each answer is a line that starts with the key, since the module may print too. */
const HOST = String.raw`
const [url, file, key] = process.argv.splice(1)
const write = process.stdout.write.bind(process.stdout)
const answer = (message) => write('\n' + key + JSON.stringify(message) + '\n')
const { createInterface } = await import('node:readline')
createInterface(process.stdin).on('line', async (line) => {
  const { id, args } = JSON.parse(line)
  try {
    const { default: decide } = await import(url)
    if (typeof decide !== 'function') throw new Error(file + ' ${NO_FUNCTION}')
    answer({ id, step: await decide(...args) })
  } catch (error) {
    answer({ id, failure: error instanceof Error ? error.message : String(error) })
  }
})`

type Step = Awaited<ReturnType<ModelModule>>

interface ModuleProcess {
  decide: ModelModule
  /** Says so, if it has long been owing an answer. */
  stall(): string | undefined
  close(this: void): Promise<void>
}

export function startModule(
  file: string,
  { sandbox, workspace, env }: { sandbox: Sandbox; workspace: string; env: NodeJS.ProcessEnv },
): ModuleProcess {
  const key = randomUUID()
  const words = ['-e', `(async () => {${HOST}})()`, '--', pathToFileURL(file).href, file, key]
  const { child, exited, signalGroup } = start(process.execPath, words, { cwd: workspace, env, sandbox })
  const waiting = new Map<number, { since: number; resolve(step: Step): void; reject(error: Error): void }>()
  let ids = 0
  let stderr = ''
  child.stderr.on('data', (chunk: Buffer) => (stderr = (stderr + chunk.toString()).slice(-4000)))
  createInterface(child.stdout).on('line', (line) => {
    if (!line.startsWith(key)) return
    const { id, step, failure } = JSON.parse(line.slice(key.length)) as { id: number; step: Step; failure?: string }
    if (failure === undefined) waiting.get(id)?.resolve(step)
    else waiting.get(id)?.reject(new Error(failure))
    waiting.delete(id)
  })
  const ended = exited.then(async ({ exitCode }) => {
    await drained(child)
    const thrown = /^\w*Error\b.*/m.exec(stderr)?.[0]
    return new Error(`${file} ended its process, with exit code ${exitCode}${thrown ? `: ${thrown}` : ''}`)
  })

  return {
    decide: (...args) =>
      new Promise((resolve, reject) => {
        waiting.set(++ids, { since: sandbox.clock.now(), resolve, reject })
        child.stdin.write(`${JSON.stringify({ id: ids, args })}\n`)
        void ended.then(reject)
      }),
    stall: () =>
      [...waiting.values()].some(({ since }) => sandbox.clock.now() - since >= STALL_MS)
        ? `The scripted model broke: ${file} had not answered when the run's time was up.`
        : undefined,
    async close() {
      signalGroup('SIGKILL')
      await exited
    },
  }
}
