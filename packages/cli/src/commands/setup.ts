import { visible } from '@dsh-chaos/render/internal'
import type { Command } from '../command.ts'
import { installBundle } from '../install/bundle.ts'
import { installSkill, skillFolder } from '../install/skill.ts'

const WORDS = {
  installed: 'is now installed in',
  unchanged: 'is already installed in',
  kept: 'has been edited, so it was left as it is. Remove it to get a fresh copy:',
}

export const setup: Command = {
  usage: 'setup',
  summary: 'Install the bundle into a DSH profile, and the Codex skill',
  flags: {
    '--profile <name>': 'The DSH profile (default: headless)',
    '--source <path>': 'A folder or tarball of dsh-tool-chaos (default: the built-in one)',
    '--codex': 'Install the skill too',
    '--codex-dir <dir>': 'The folder of skills (default: ~/.agents/skills)',
  },
  example: 'dsh-chaos setup --codex',
  async run({ flags, options }) {
    const profile = flags.text('profile') ?? 'headless'
    const bundle = { profile, status: await installBundle(profile, flags.text('source'), options) }
    const folder = skillFolder(flags.text('codex-dir'))
    const skill = flags.has('codex') || flags.has('codex-dir') ? { folder, status: installSkill(folder) } : undefined
    const lines = [
      `The bundle ${WORDS[bundle.status]} the profile ${profile}. It does nothing until a patch gives it rules.`,
      ...(skill ? [`The skill ${WORDS[skill.status]} ${folder}`] : []),
    ]
    return { exitCode: 0, json: { bundle, skill }, text: `${lines.map(visible).join('\n')}\n` }
  },
}
