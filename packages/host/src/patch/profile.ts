import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseYaml } from '@dsh-chaos/scenario/internal'
import { capture, type Captured } from '@dsh-chaos/workspace/internal'
import type { Host } from '../find/dsh.ts'
import { explainBootFailure } from '../launch/boot-failure.ts'
import { despiteBootRace } from '../launch/boot-race.ts'
import { flatten, type Row } from './rows.ts'

export interface Profile {
  host: Host
  name: string
  env: NodeJS.ProcessEnv
}

export function dshHome(env: NodeJS.ProcessEnv = {}): string {
  const given = env.DSH_HOME || process.env.DSH_HOME
  return resolve(given?.replace(/^~(?=\/|$)/, homedir()) || join(homedir(), '.dsh'))
}

export const profileFolder = (name: string, env?: NodeJS.ProcessEnv): string => join(dshHome(env), 'profiles', name)

/** True only if the profile plainly holds nothing but DSH's own rows, which saves asking DSH. */
function isStock({ name, env }: Profile): boolean {
  const folder = profileFolder(name, env)
  const isBlank = (file: string): boolean =>
    !existsSync(file) || /^\s*(\[\])?\s*$/.test(readFileSync(file, 'utf8').replace(/^#.*/gm, ''))
  try {
    const { bundles } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).dsh.profile as {
      bundles: string[]
    }
    const layers = [folder, dshHome(env)].map((layer) => join(layer, 'cordis.patch.yml'))
    const booted = existsSync(join(folder, 'cordis.yml'))
    return booted && bundles.every((bundle) => bundle.startsWith('@deepseek-ai/')) && layers.every(isBlank)
  } catch {
    return false
  }
}

const DUMP_TIMEOUT_MS = 60_000
let queue: Promise<unknown> = Promise.resolve()

/** One at a time: the first call creates the profile, and two at once would trip over each other. */
function dump({ host, name, env }: Profile, args: string[], signal?: AbortSignal): Promise<Captured> {
  const [program, ...first] = host.command
  const options = {
    env: { ...host.env, ...env, DSH_TELEMETRY_DISABLED: '1' },
    signal,
    timeoutMs: DUMP_TIMEOUT_MS,
    sweep: true,
  }
  const start = (): Promise<Captured> =>
    capture(program, [...first, '--profile', name, ...args, '--dump-config'], options)
  const result = queue.then(() =>
    despiteBootRace(start, ({ exitCode, stderr }) => (exitCode === 0 ? undefined : stderr)),
  )
  queue = result.catch(() => {})
  return result
}

const cannotList = ({ name }: Profile, why: string): string =>
  `DSH could not list the rows of the profile "${name}": ${why}`

const whyFailed = ({ timedOut, stderr }: Captured): string =>
  timedOut ? `\`dsh --dump-config\` did not end within ${DUMP_TIMEOUT_MS / 1000} s.` : explainBootFailure(stderr)

/**
 * The profile's rows, or at least all that are not DSH's own. With a `problem` they are unknown, so an installed twin
 * could run beside the plugin under test and hide its bug.
 */
export async function addedRows(profile: Profile, signal?: AbortSignal): Promise<{ rows: Row[]; problem?: string }> {
  if (isStock(profile)) return { rows: [] }
  const listed = await dump(profile, [], signal)
  // A profile that this call has created needs no list.
  if (isStock(profile)) return { rows: [] }
  if (listed.exitCode !== 0) return { rows: [], problem: cannotList(profile, whyFailed(listed)) }
  try {
    return { rows: flatten(parseYaml(listed.stdout, 'its list', { allowsJs: () => true }).value as Row[]) }
  } catch (error) {
    return { rows: [], problem: cannotList(profile, (error as Error).message) }
  }
}

/** What DSH says of the rows in a patch that match nothing. At boot it skips them in silence. */
export async function skippedRows(
  profile: Profile,
  patchFile: string,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const listed = await dump(profile, ['--patch', patchFile], signal)
  const ours = listed.stderr.split('\n').filter((line) => line.includes(patchFile))
  if (ours.length === 0) return listed.exitCode === 0 ? undefined : cannotList(profile, whyFailed(listed))
  const said = ours.map((line) => line.replace(`[${patchFile}] `, '')).join('; ')
  return `A patch was not applied in full. ${said}\n  fix: check the row's id against \`dsh --dump-config\``
}
