import { existsSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { cut, InputError } from '@dsh-chaos/core/internal'
import { indented, writeYaml } from '@dsh-chaos/scenario/internal'
import { knownSecrets, maskData, masker } from '@dsh-chaos/secrets/internal'
import { credentialFiles, dshHome } from './home.ts'
import { describeRepeat, incidentsOf, type Incident } from './incidents.ts'
import { readReplay } from './replay.ts'
import { callsIn, holdsSecret, onlyReads, review } from './review.ts'
import { lastLog, logAt } from './sessions/find.ts'

const CAUTION = "The scenario holds the session's commands and data. Read it before you run it or share it."
const MAX_SCENARIO_BYTES = 16 * 1024 * 1024

async function newest(): Promise<string> {
  const store = join(dshHome(), 'sessions')
  const log = await lastLog(store)
  if (log) return log
  throw new InputError('--last', `there is no session in ${store}`, 'run DSH once, or set DSH_HOME')
}

function rulesText(incidents: Incident[]): string {
  const entries = incidents.map(({ rule, alternative }) => {
    const active = indented(writeYaml([rule]), '  ')
    if (!alternative) return active
    const doubt =
      '  # The log cannot tell whether the call had done its work when it failed. This rule says that it had.\n'
    return `${doubt}${active}  # If it had not, use this one in its place:\n${indented(writeYaml([alternative]), '  # ')}`
  })
  return entries.length > 0 ? `rules:\n${entries.join('')}` : ''
}

function expectText(incidents: Incident[], readOnly: boolean): string {
  if (readOnly) return writeYaml({ expect: { readOnly } })
  const once = [...new Set(incidents.flatMap(({ alternative }) => alternative?.tool ?? []))]
  if (once.length === 0) return ''
  return `expect:\n  # Remove a tool if it is safe to repeat.\n${indented(writeYaml({ once }), '  ')}`
}

/** Turns a recorded session, or with no path the newest, into the text of a scenario. */
export async function importSession(
  path: string | undefined,
  given?: string,
): Promise<{ scenario: string; warnings: string[] }> {
  if (given !== undefined && !(existsSync(given) && statSync(given).isDirectory())) {
    throw new InputError(
      '--workspace',
      `${given} is not a folder`,
      'name the folder that holds the files that the session started with',
    )
  }
  const log = path === undefined ? await newest() : logAt(path)
  const { tasks, steps, repeats, warnings } = await readReplay(log)
  const task = tasks.join('\n')
  if (!task.trim() || steps.length === 0) {
    throw new InputError(
      log,
      `the log holds no ${task.trim() ? 'reply of the model' : 'task'}. ${warnings.join(' ')}`.trim(),
      'import a session in which the model did some work',
    )
  }
  const calls = callsIn(steps).map(({ call }) => call)
  const workspace = given ?? [join(dirname(log), 'workspace')].find(existsSync)
  const mask = masker(knownSecrets({}, credentialFiles()))
  const scenario = {
    name: cut(mask(task).trim().split('\n')[0]!, 60),
    task: maskData(tasks.length > 1 ? tasks : task, mask),
    // Absolute, since we cannot know where this text will be saved.
    workspace: workspace && resolve(workspace),
    env: calls.some(({ call }) => call === 'run_code') ? { DSH_TOOLS_MODE: 'both' } : undefined,
    model: { script: maskData(steps, mask) },
  }
  const incidents = incidentsOf(steps, repeats, mask)
  const body = writeYaml(scenario) + rulesText(incidents) + expectText(incidents, calls.every(onlyReads))
  const text = `# Imported from a DSH session. ${CAUTION}\n# Run \`dsh-chaos explore\` on it, or add \`rules\` and run \`dsh-chaos test\`.\n${body}`
  const more = [
    holdsSecret(tasks, mask) && 'The task held what looks like a secret, which is masked.',
    steps.some(({ say = '' }) => holdsSecret(say, mask)) &&
      'The answer held what looks like a secret, which is masked.',
    !workspace &&
      calls.some(({ call }) => /^(read|edit|glob|grep)$/.test(call)) &&
      'The replay starts in an empty folder. If the session needs files that it did not write, name them with --workspace.',
    Buffer.byteLength(text) >= MAX_SCENARIO_BYTES &&
      'The scenario is larger than the limit of 16 MiB. Remove steps before you run it.',
  ].filter((warning) => warning !== false)
  return {
    scenario: text,
    warnings: [CAUTION, ...warnings, ...repeats.map(describeRepeat), ...review(steps, mask), ...more],
  }
}
