import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { HostError } from '@dsh-chaos/backend/internal'
import { testScenario } from '@dsh-chaos/experiment'
import type { Options } from '@dsh-chaos/experiment/internal'
import { dshHome, findHost, installedBundle, PINNED_VERSION, which } from '@dsh-chaos/host/internal'
import { visible } from '@dsh-chaos/render/internal'
import type { ScenarioObject } from '@dsh-chaos/scenario/internal'
import { canFindProcesses } from '@dsh-chaos/workspace/internal'
import { EXIT, type Command } from '../command.ts'
import { withScratch } from '../install/scratch.ts'
import { skillFolder } from '../install/skill.ts'

interface Check {
  name: string
  ok: boolean
  detail: string
  fix?: string
}

const PROBE: ScenarioObject = {
  task: 'Write the probe file.',
  model: {
    script: [{ call: 'bash', args: { command: 'echo ok >> probe.txt', description: 'Probe' }, onError: { retry: 1 } }],
  },
  rules: [{ id: 'probe', tool: 'bash', action: 'error' }],
  expect: { calls: { bash: { min: 2, max: 2 } } },
  timeout: '30s',
}

const check = (name: string, ok: boolean, yes: string, no: string, fix: string): Check =>
  ok ? { name, ok, detail: yes } : { name, ok, detail: no, fix }

function failure(name: string, message: string, otherwise: string): Check {
  const [detail = '', fix = otherwise] = message.split('\n  fix: ')
  return { name, ok: false, detail, fix }
}

/** It installs nothing, and proves the host by using it. */
async function hostChecks(profile: string, options: Options): Promise<Check[]> {
  const careful = { ...options, install: false, onProgress: undefined }
  try {
    const { path, origin } = await findHost(careful)
    const { findings } = await withScratch((output) => testScenario({ ...PROBE, profile }, { ...careful, output }))
    const injection = findings[0]
      ? failure('injection', findings[0].message, `try the tested release, DSH ${PINNED_VERSION}, or another --profile`)
      : {
          name: 'injection',
          ok: true,
          detail: `a scripted fault was injected into the profile ${profile}, and its retry was seen`,
        }
    return [{ name: 'dsh', ok: true, detail: `${path} (${origin})` }, injection]
  } catch (error) {
    if (!(error instanceof HostError)) throw error
    return [
      failure(
        'dsh',
        error.message
          .replace(', and none may be installed', '')
          .replace(/(by leaving|leave) out --no-install/, 'run `dsh-chaos setup`'),
        '',
      ),
    ]
  }
}

function hasKey(): boolean {
  const stores = ['.credentials.yaml', '.env'].map((name) => join(dshHome(), name)).filter((file) => existsSync(file))
  return !!process.env.DEEPSEEK_API_KEY || stores.some((file) => readFileSync(file, 'utf8').includes('API_KEY'))
}

export const doctor: Command = {
  usage: 'doctor',
  summary: 'Say what is there, and what to do about what is not',
  flags: {
    '--profile <name>': 'The DSH profile (default: headless)',
    '--codex-dir <dir>': 'The folder of skills (default: ~/.agents/skills)',
  },
  example: 'dsh-chaos doctor --json',
  async run({ flags, options }) {
    const profile = flags.text('profile') ?? 'headless'
    const skill = skillFolder(flags.text('codex-dir'))
    const needed = [
      check('bash', !!which('bash'), 'found', 'not on PATH, and checks need it', 'install bash'),
      ...(await hostChecks(profile, options)),
    ]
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
    const checks = [
      ...needed,
      check('key', hasKey(), 'found', 'none found; only a live model needs one', 'export DEEPSEEK_API_KEY'),
      check(
        'processes',
        canFindProcesses,
        'those that outlive a run can be found',
        'with no /proc, those that outlive a run cannot be found',
        'run on Linux for that check',
      ),
      bundle,
      codex,
    ]
    const ready = needed.every(({ ok }) => ok)
    const json = {
      readyForExperiment: ready,
      readyForPlugin: ready && bundle.ok,
      readyForCodex: ready && codex.ok,
      node: process.version,
      checks,
    }
    const lines = checks.flatMap(({ name, ok, detail, fix }) => [
      `${ok ? 'ok' : 'no'}  ${name}: ${detail}`,
      ...(fix ? [`      fix: ${fix}`] : []),
    ])
    const closing = ready ? 'Ready for test, explore and run.' : 'Not ready for a run.'
    return { exitCode: ready ? 0 : EXIT.INCONCLUSIVE, json, text: `${[...lines, closing].map(visible).join('\n')}\n` }
  },
}
