import { closeSync, openSync, readSync } from 'node:fs'
import { join } from 'node:path'
import type { Trial } from '@dsh-chaos/backend/internal'
import { didYouMean, fill, hashText, mapStrings, seconds } from '@dsh-chaos/core/internal'
import type { Change, Expect, State, StatePart } from '@dsh-chaos/report-schema/internal'
import { pathIn, shell } from '@dsh-chaos/sandbox/internal'
import { resultCodec } from '@dsh-chaos/mcp-proxy/internal'
import type { Toolbox, ToolboxOptions } from './toolbox.ts'

/** Well above what a report shows, so that a secret is masked before the text is cut through it. */
const TEXT_BYTES = 16_384
const MAX_TEXTS = 50
const MAX_OUTPUT_MIB = 64

/** `expect.state` cannot work, whatever the state. */
export class StateError extends Error {}

function startOf(file: string): string | undefined {
  try {
    const [descriptor, bytes] = [openSync(file, 'r'), Buffer.alloc(TEXT_BYTES)]
    const length = readSync(descriptor, bytes)
    closeSync(descriptor)
    return bytes.toString('utf8', 0, length)
  } catch {
    return undefined
  }
}

function filesReader(trial: Trial, place: ToolboxOptions): () => Promise<State> {
  const known = new Map<string, StatePart>()
  function partOf({ path, was, is }: Change, shows: boolean): StatePart {
    const key = `${is?.hash} ${path}`
    const isText = is?.lines !== undefined
    const part = known.get(key) ?? {
      hash: is?.hash ?? '',
      added: !was,
      binary: !!is?.bytes && !isText,
      text:
        shows && isText
          ? startOf(
              trial.sandbox.locate(/^[~/]/.test(path) ? pathIn(path, place) : join(trial.workspace, path)),
            )?.replaceAll(trial.workspace, '{{cwd}}')
          : undefined,
    }
    known.set(key, part)
    return part
  }
  return async () =>
    Object.fromEntries((await trial.changes()).map((change, at) => [change.path, partOf(change, at < MAX_TEXTS)]))
}

type Reading = { text: string; failed: boolean }

async function ofCommand(
  command: string,
  { workspace, sandbox, env, signal, timeoutMs }: ToolboxOptions,
): Promise<Reading> {
  const maxBytes = MAX_OUTPUT_MIB * 1024 * 1024
  const ran = await shell(command, { cwd: workspace, sandbox, env, signal, timeoutMs, maxBytes, sweep: true })
  if (ran.timedOut) throw new StateError(`it did not end within ${seconds(timeoutMs)}`)
  if (ran.overflowed) throw new StateError(`it printed more than the limit of ${MAX_OUTPUT_MIB} MiB`)
  if (ran.exitCode === 127 || ran.stderr.includes('command not found')) throw new StateError(ran.stderr.trim())
  const failed = ran.exitCode !== 0
  return {
    text: failed ? `${ran.stdout}(exit code ${ran.exitCode}) ${ran.stderr.trim().split('\n').at(-1)}` : ran.stdout,
    failed,
  }
}

async function ofCall(
  { call, args = {} }: Extract<Expect['state'], object>,
  toolbox: Toolbox,
  { workspace, dir, timeoutMs }: ToolboxOptions,
): Promise<Reading> {
  const places: Record<string, string> = { cwd: workspace, dir }
  const link = toolbox.link(
    call,
    mapStrings(args, (text) => fill(text, (name) => places[name])),
  )
  if (!link) throw new StateError(`there is no tool "${call}".${didYouMean(call, toolbox.tools().keys())}`)
  const reply = await link.send(AbortSignal.timeout(timeoutMs), false)
  if (!reply) throw new StateError(`${call} gave no reply`)
  const codec = resultCodec(call, undefined)
  const outcome = codec.toOutcome(reply)
  return { text: `${outcome.ok ? '' : '(error) '}${codec.textOf(outcome)}`, failed: !outcome.ok }
}

/** Returns a reader of the run's state, which throws a `StateError`. A reading that fails is a state of its own. */
export function stateReader(
  spec: Expect['state'],
  trial: Trial,
  toolbox: Toolbox,
  options: ToolboxOptions,
): () => Promise<State> {
  if (spec === undefined) return filesReader(trial, options)
  return async () => {
    const reading = await (typeof spec === 'string' ? ofCommand(spec, options) : ofCall(spec, toolbox, options))
    const text = reading.text.replaceAll(trial.workspace, '{{cwd}}')
    return { '': { hash: hashText(text), failed: reading.failed, text: text.slice(0, TEXT_BYTES) } }
  }
}
