import { attempt, InputError, listIn, type Problem } from '@dsh-chaos/core/internal'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { dshHome } from '@dsh-chaos/dsh-import/internal'
import { parseYaml } from '@dsh-chaos/scenario/internal'
import { captureApart, type Captured } from '@dsh-chaos/sandbox/internal'
import type { Host } from '../find/dsh.ts'
import { explainBootFailure } from '../launch/boot-failure.ts'
import { flatten, type Row } from './rows.ts'

export interface Profile {
  host: Host
  name: string
  /** A run's. */
  env: NodeJS.ProcessEnv
  isolated: boolean
  /** A private copy of the user's home, for DSH to work in. */
  home: string
}

const WEB = 'web'

export const profileFolder = (name: string, env?: NodeJS.ProcessEnv): string => join(dshHome(env), 'profiles', name)

/** The bundles that the user added to a profile. Undefined if that cannot be told. */
function addedBundles({ name, home }: Profile): string[] | undefined {
  const manifest = join(home, 'profiles', name, 'package.json')
  // DSH makes this profile when it is first used.
  if (name === 'headless' && !existsSync(manifest)) return []
  try {
    const { bundles } = JSON.parse(readFileSync(manifest, 'utf8')).dsh.profile as { bundles: string[] }
    return bundles.filter((bundle) => !bundle.startsWith('@deepseek-ai/'))
  } catch {
    return undefined
  }
}

/** True only if the profile plainly holds nothing but DSH's own rows, which saves asking DSH. */
function isStock(profile: Profile): boolean {
  const isBlank = (file: string): boolean =>
    !existsSync(file) || /^\s*(\[\])?\s*$/.test(readFileSync(file, 'utf8').replace(/^#.*/gm, ''))
  const layers = [join(profile.home, 'profiles', profile.name), profile.home]
  return addedBundles(profile)?.length === 0 && layers.every((layer) => isBlank(join(layer, 'cordis.patch.yml')))
}

const DUMP_TIMEOUT_MS = 60_000

/** Paths in what DSH says lead to the user's own files, not to our copy. */
async function dump(
  { host, name, env, home, isolated }: Profile,
  args: string[],
  signal?: AbortSignal,
): Promise<Captured> {
  const [program, ...first] = host.command
  const listed = await captureApart(program, [...first, '--profile', name, ...args, '--dump-config'], {
    isolated,
    cwd: process.cwd(),
    env: { ...host.env, ...env, DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' },
    signal,
    timeoutMs: DUMP_TIMEOUT_MS,
    sweep: true,
  })
  const original = (text: string): string => text.replaceAll(home, () => dshHome(env))
  return { ...listed, stdout: original(listed.stdout), stderr: original(listed.stderr) }
}

const cannotList = ({ name }: Profile, { message, fix }: Problem): Problem => ({
  message: `DSH could not list the rows of the profile "${name}": ${message}`,
  fix,
})

const whyFailed = ({ timedOut, stderr }: Captured): Problem =>
  timedOut
    ? { message: `\`dsh --dump-config\` did not end within ${DUMP_TIMEOUT_MS / 1000} s.` }
    : explainBootFailure(stderr)

/**
 * The profile's rows, or at least all that are not DSH's own. With a `problem` they are unknown, so an installed twin
 * could run beside the plugin under test and hide its bug.
 */
export async function addedRows(profile: Profile, signal?: AbortSignal): Promise<{ rows: Row[]; problem?: Problem }> {
  if (isStock(profile)) return { rows: [] }
  const listed = await dump(profile, [], signal)
  if (listed.exitCode !== 0) return { rows: [], problem: cannotList(profile, whyFailed(listed)) }
  // Later releases go on without a bundle that they cannot load, or whose peer range they miss.
  const skipped = listed.stderr.split('\n').filter((line) => /\bskipping\b.*\bbundle\b/.test(line))
  if (skipped.length > 0) {
    const fix = `repair it, or remove it with \`dsh plugin --profile ${profile.name} remove\``
    return {
      rows: [],
      problem: { message: `DSH would run without a bundle of the profile. ${skipped.join(' ')}`, fix },
    }
  }
  try {
    return { rows: flatten(parseYaml(listed.stdout, 'its list', { allowsJs: () => true }).value as Row[]) }
  } catch (error) {
    return {
      rows: [],
      problem: cannotList(profile, error instanceof InputError ? error.problem : { message: (error as Error).message }),
    }
  }
}

/** What DSH says of the rows in a patch that match nothing. At boot it skips them in silence. */
export async function skippedRows(
  profile: Profile,
  patchFile: string,
  signal?: AbortSignal,
): Promise<Problem | undefined> {
  const listed = await dump(profile, ['--patch', patchFile], signal)
  const ours = listed.stderr.split('\n').filter((line) => line.includes(patchFile))
  if (ours.length === 0) return listed.exitCode === 0 ? undefined : cannotList(profile, whyFailed(listed))
  const said = ours.map((line) => line.replace(`[${patchFile}] `, '')).join('; ')
  return { message: `A patch was not applied in full. ${said}`, fix: "check the row's id against `dsh --dump-config`" }
}

/** The rows that the web profile has, and this one lacks. */
export async function spareRows(profile: Profile, signal?: AbortSignal): Promise<Row[]> {
  async function rowsOf(name: string): Promise<Row[]> {
    const { stdout } = await dump({ ...profile, name }, [], signal)
    return listIn(attempt(() => parseYaml(stdout, 'its list', { allowsJs: () => true }).value)) as Row[]
  }
  const [own, web] = await Promise.all([rowsOf(profile.name), rowsOf(WEB)])
  return web.filter(({ id, disabled }) => !disabled && !flatten(own).some((row) => row.id === id))
}

/** It waits for a browser, and takes no task. */
export function isWebProfile(name: string, env: NodeJS.ProcessEnv): boolean {
  const manifest = attempt(() => readFileSync(join(profileFolder(name, env), 'package.json'), 'utf8'))
  return manifest === undefined ? name === WEB : manifest.includes('"@deepseek-ai/dsh-web-app"')
}
