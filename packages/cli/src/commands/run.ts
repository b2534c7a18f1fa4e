import { InputError, regexSource } from '@dsh-chaos/core/internal'
import { runOnce } from '@dsh-chaos/experiment/internal'
import { timeoutSchema } from '@dsh-chaos/report-schema/internal'
import type { Command } from '../command.ts'
import { RUN_FLAGS } from '../flags.ts'
import { present } from '../present.ts'

export const run: Command = {
  usage: 'run',
  summary: 'Make one run in this folder, and report what was injected',
  flags: {
    '--mode <mode>': 'baseline, dry-run or experiment. It decides what is injected, whatever the patch says',
    '--patch <file>': 'A DSH patch; its row tool-chaos holds the rules',
    '--task <text>': 'What the agent is asked to do',
    '--script <file>': "Steps for a scripted model (default: the profile's live model)",
    '--expect <regex>': 'The final message must match',
    '--profile <name>': 'The DSH profile (default: headless)',
    '--timeout <time>': 'For the turn, such as 30s (default: 2m)',
    '--source <path>': 'A folder or tarball of dsh-tool-chaos to use in place of the built-in one',
    ...RUN_FLAGS,
  },
  example: 'dsh-chaos run --mode dry-run --patch faults.yml --script faults.script.yml --task "Record order 7."',
  async run(invocation) {
    const { flags, options } = invocation
    const mode = flags.choice('mode', ['baseline', 'dry-run', 'experiment'] as const)
    const task = flags.text('task')
    if (!mode || !task)
      throw new InputError('run', `--${mode ? 'task' : 'mode'} is missing`, `write it as in: ${run.example}`)
    const own = {
      mode,
      task,
      patch: flags.text('patch'),
      script: flags.text('script'),
      expect: flags.parsed('expect', regexSource),
      profile: flags.text('profile') ?? 'headless',
      timeoutMs: flags.parsed('timeout', timeoutSchema) ?? 120_000,
      source: flags.text('source'),
    }
    return present(await runOnce({ ...options, ...own }), invocation)
  },
}
