import { cac } from 'cac'
import { nameOf } from './arguments.ts'
import type { Command } from './command.ts'
import { GLOBAL_FLAGS } from './flags.ts'
import { print } from './print.ts'

const ABOUT = "Injects seeded faults into a real agent's run, and gives a verdict."
const EXIT_CODES = '  0 PASS, 1 FAIL, 2 bad usage or input, 3 INCONCLUSIVE or an unusable host'

export async function printHelp(commands: Command[], wanted: Command | undefined): Promise<void> {
  const cli = cac('dsh-chaos')
  for (const [flag, help] of Object.entries(GLOBAL_FLAGS)) cli.option(flag, help)
  cli.option('-v, --version', 'Print the version')
  for (const { usage, summary, flags, example } of commands) {
    const command = cli.command(usage, summary).example(`  ${example}`)
    cli.example(`  ${example}`)
    for (const [flag, help] of Object.entries(flags)) command.option(flag, help)
  }
  cli.help(([, ...sections]) => [
    { body: wanted?.summary ?? ABOUT },
    // cac shows the default of `install` beside `--no-install`, which reads as its opposite.
    ...sections
      .filter(({ title }) => !title?.startsWith('For more'))
      .map((section) => ({ ...section, body: section.body.replace(/ \(default: true\)| +$/gm, '') })),
  ])
  cli.parse(['', '', ...(wanted ? [nameOf(wanted)] : []), '--help'], { run: false })
  // Unlike cac, this notices if stdout cannot be written.
  await print(`\nExit codes:\n${EXIT_CODES}\n`)
}
