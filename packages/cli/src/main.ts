import { constants } from 'node:os'
import { isatty } from 'node:tty'
import { HostError, InputError } from '@dsh-chaos/core/internal'
import { toJson } from '@dsh-chaos/experiment/internal'
import { EXIT } from '@dsh-chaos/judge/internal'
import { visible } from '@dsh-chaos/render/internal'
import { knownSecrets, masker } from '@dsh-chaos/secrets/internal'
import manifest from '../package.json'
import { ownWords, parseArguments, type Parsed } from './arguments.ts'
import type { Command, CommandResult } from './command.ts'
import { COMMANDS } from './commands/index.ts'
import { printHelp } from './help.ts'
import { print } from './print.ts'
import { createStatus } from './progress.ts'

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** For what no run has masked, such as a mistake in a scenario, which is quoted. */
const mask = (text: string): string => masker(knownSecrets({}, []))(text)

class Interrupted extends Error {
  constructor(readonly signal: (typeof SIGNALS)[number]) {
    super(`Interrupted by ${signal}. Every process of the run has been ended.`)
  }
}

function wantsColor({ NO_COLOR, FORCE_COLOR, TERM }: NodeJS.ProcessEnv): boolean {
  if (NO_COLOR) return false
  // Not `isTTY`: on a pipe it is undefined, and picocolors would then guess for itself.
  return FORCE_COLOR ? !['0', 'false'].includes(FORCE_COLOR) : isatty(process.stdout.fd) && TERM !== 'dumb'
}

async function execute(command: Command, { operands, flags }: Parsed): Promise<CommandResult> {
  const status = createStatus(command.unit ?? 'runs')
  const cancel = new AbortController()
  let signals = 0
  for (const name of SIGNALS) {
    process.on(name, () => {
      // npx passes Ctrl-C on, so one key press can arrive twice.
      if (++signals > 3) process.exit(128 + constants.signals[name])
      cancel.abort(new Interrupted(name))
    })
  }
  const options = {
    signal: cancel.signal,
    output: flags.text('output'),
    dsh: flags.text('dsh'),
    agents: flags.all('agent'),
    cold: flags.has('cold'),
    install: !flags.has('no-install'),
    sandbox: !flags.has('no-sandbox'),
    workers: flags.whole('workers'),
    seed: flags.text('seed'),
    modelBudget: flags.whole('model-budget', 0),
    includeOutput: flags.has('include-output'),
    onNotice: (message: string) => status.notice(mask(message)),
    onProgress: status.progress,
  }
  try {
    return await command.run({ operands, flags, options, color: !flags.has('no-color') && wantsColor(process.env) })
  } catch (error) {
    throw cancel.signal.reason ?? error
  } finally {
    status.clear()
  }
}

/** A user's mistake is shown without a stack trace. Our own bug keeps it. */
function describe(error: unknown): { exitCode: number; code: string; message: string } {
  if (error instanceof InputError) return { exitCode: EXIT.USAGE, code: 'bad-input', message: error.message }
  if (error instanceof HostError) return { exitCode: EXIT.INCONCLUSIVE, code: 'host-unusable', message: error.message }
  if (error instanceof Interrupted)
    return { exitCode: 128 + constants.signals[error.signal], code: 'interrupted', message: error.message }
  if (error instanceof Error && 'syscall' in error)
    return { exitCode: EXIT.INCONCLUSIVE, code: 'system', message: error.message }
  const message = `This is a bug in dsh-chaos. Please report it.\n${error instanceof Error ? error.stack : String(error)}`
  return { exitCode: EXIT.INCONCLUSIVE, code: 'internal', message }
}

const printJson = (value: object): Promise<void> => print(`${toJson(value)}\n`)

export async function main(argv: string[]): Promise<number> {
  let json = ownWords(argv).includes('--json')
  try {
    const parsed = parseArguments(argv, COMMANDS)
    const { command, flags } = parsed
    json = flags.has('json')
    const version = { exitCode: 0, json: { version: manifest.version }, text: `${manifest.version}\n` }
    if (!flags.has('version') && (!command || flags.has('help'))) {
      if (json) throw new InputError('', 'there is no JSON form of the help', 'name a command, or leave out --json')
      await printHelp(COMMANDS, command)
      return flags.has('help') ? 0 : EXIT.USAGE
    }
    const result = flags.has('version') ? version : await execute(command!, parsed)
    await (json ? printJson(result.json) : print(result.text))
    return result.exitCode
  } catch (error) {
    const { exitCode, code, message: unmasked } = describe(error)
    const message = mask(unmasked)
    const complain = (): void =>
      void process.stderr.write(`dsh-chaos: ${message.split('\n').map(visible).join('\n')}\n`)
    if (json) await printJson({ error: { code, message } }).catch(complain)
    else complain()
    return exitCode
  }
}
