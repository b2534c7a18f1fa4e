import type { Command } from './command.ts'
import { GLOBAL_FLAGS } from './flags.ts'
import { print } from './print.ts'

const ABOUT = "Injects seeded faults into a real agent's run, and gives a verdict."

function table(rows: [string, string][]): string[] {
  const width = Math.max(...rows.map(([name]) => name.length))
  return rows.map(([name, words]) => `${name.padEnd(width)}  ${words}`)
}

export function printHelp(commands: Command[], wanted: Command | undefined): Promise<void> {
  const flags = { ...wanted?.flags, ...GLOBAL_FLAGS, ...(!wanted && { '-v, --version': 'Print the version' }) }
  const sections = Object.entries({
    Usage: [`$ dsh-chaos ${wanted?.usage ?? '<command> [options]'}`],
    ...(!wanted && { Commands: table(commands.map(({ usage, summary }) => [usage, summary])) }),
    Options: table(Object.entries({ ...flags, '-h, --help': 'Print this help' })),
    Examples: (wanted ? [wanted] : commands).map(({ example }) => example),
    'Exit codes': ['0 PASS, 1 FAIL, 2 bad usage or input, 3 INCONCLUSIVE or an agent that cannot be started'],
  }).map(([title, lines]) => [`${title}:`, ...lines].join('\n  '))
  return print(`${[wanted?.summary ?? ABOUT, ...sections].join('\n\n')}\n`)
}
