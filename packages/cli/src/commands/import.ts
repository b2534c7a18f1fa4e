import { InputError } from '@dsh-chaos/core/internal'
import { importSession } from '@dsh-chaos/dsh-import/internal'
import type { Command } from '../command.ts'

export const importLog: Command = {
  usage: 'import [log]',
  summary: 'Turn a recorded DSH session into a scenario, on stdout',
  flags: {
    '--last': 'Take the newest session in your DSH home',
    '--workspace <dir>': 'The files that the session started with',
  },
  example: 'dsh-chaos import --last --workspace ./app > session.chaos.yml',
  async run({ operands: [log], flags, options }) {
    if ((log === undefined) !== flags.has('last')) {
      throw new InputError(
        'import',
        'it needs a log or --last, and not both',
        "name a session's log or folder, or write --last",
      )
    }
    const imported = await importSession(log, flags.text('workspace'))
    for (const warning of imported.warnings) options.onNotice?.(`warning: ${warning}`)
    return { exitCode: 0, json: imported, text: imported.scenario }
  },
}
