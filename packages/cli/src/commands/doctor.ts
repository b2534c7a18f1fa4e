import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { hasKey, installedBundle, which } from '@dsh-chaos/dsh/internal'
import { EXIT } from '@dsh-chaos/judge/internal'
import { visible } from '@dsh-chaos/render/internal'
import { AGENT_NAMES } from '@dsh-chaos/report-schema/internal'
import { cacheFolder, canFindProcesses, sandboxProblem } from '@dsh-chaos/sandbox/internal'
import type { Command } from '../command.ts'
import { check, failure, type Check } from '../doctor/check.ts'
import { probe } from '../doctor/probe.ts'
import { skillFolder } from '../install/skill.ts'

/** Codex tells the commands that it runs when it has taken the network away, loopback included. */
function codexSandbox(): Check[] {
  if (!process.env.CODEX_SANDBOX_NETWORK_DISABLED) return []
  const detail =
    "Codex's sandbox forbids sockets, which installs, live models, MCP servers, reused DSH processes and agents other than DSH need"
  const fix =
    "in Codex's config.toml, under [sandbox_workspace_write], set network_access = true; for an install, also add " +
    `${cacheFolder()} to writable_roots`
  return [{ name: 'sockets', ok: false, detail, fix }]
}

async function sandboxCheck(): Promise<Check> {
  const error = await sandboxProblem()
  return error ? failure('sandbox', error.problem) : { name: 'sandbox', ok: true, detail: 'each run gets its own' }
}

export const doctor: Command = {
  usage: 'doctor',
  summary: 'Check this machine with one fault, and say how to fix what is missing',
  flags: {
    '--agent <name>': `The agent to try: ${AGENT_NAMES.join(', ')} (default: dsh)`,
    '--profile <name>': 'The DSH profile (default: headless)',
    '--codex-dir <dir>': 'The folder of skills (default: ~/.agents/skills)',
  },
  example: 'dsh-chaos doctor --agent codex',
  async run({ flags, options }) {
    const name = flags.choice('agent', AGENT_NAMES) ?? 'dsh'
    const profile = flags.text('profile') ?? 'headless'
    const skill = skillFolder(flags.text('codex-dir'))
    const { checks: probed, agent } = await probe(name, profile, options)
    const needed = [
      check('bash', !!which('bash'), 'found', 'not on PATH, and checks need it', 'install bash'),
      ...probed,
      ...(options.sandbox ? [await sandboxCheck()] : []),
    ]
    const key = check('key', hasKey(), 'found', 'none found; only a live model needs one', 'export DEEPSEEK_API_KEY')
    const processes = check(
      'processes',
      canFindProcesses,
      'those that outlive a run can be found',
      'with no /proc, those that outlive a run cannot be found',
      'run on Linux for that check',
    )
    const bundle = check(
      'bundle',
      !!installedBundle(profile),
      `installed in the profile ${profile}`,
      'not installed; only a plain `dsh --patch` needs it',
      'run `dsh-chaos setup`',
    )
    const codex = check(
      'skill',
      existsSync(join(skill, 'SKILL.md')),
      skill,
      'not installed; only Codex needs it',
      'run `dsh-chaos setup --codex`',
    )
    const isDsh = name === 'dsh'
    const checks = [...needed, ...(isDsh ? [key, processes, bundle] : [processes]), codex, ...codexSandbox()]
    const ready = needed.every(({ ok }) => ok)
    const json = {
      readyForExperiment: ready,
      readyForPlugin: ready && isDsh && bundle.ok,
      readyForCodex: ready && codex.ok,
      node: process.version,
      agent,
      checks,
    }
    const lines = checks.flatMap((found) => [
      `${found.ok ? 'ok' : 'no'}  ${found.name}: ${found.detail}`,
      ...(found.fix ? [`      fix: ${found.fix}`] : []),
    ])
    const closing = ready
      ? `Ready for ${isDsh ? 'test, explore and run' : 'test and explore'}.`
      : 'Not ready for a run.'
    return { exitCode: ready ? 0 : EXIT.INCONCLUSIVE, json, text: `${[...lines, closing].map(visible).join('\n')}\n` }
  },
}
