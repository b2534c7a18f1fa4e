import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import type { Host } from '../find/dsh.ts'
import { parseYaml } from '../input/yaml.ts'
import { capture } from '../process/capture.ts'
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

let queue: Promise<unknown> = Promise.resolve()

/** One at a time: the first call creates the profile, and two at once would trip over each other. */
function dump({ host, name, env }: Profile, args: string[], signal?: AbortSignal): ReturnType<typeof capture> {
  const [program, ...first] = host.command
  const options = { env: { ...host.env, ...env, DSH_TELEMETRY_DISABLED: '1' }, signal, timeoutMs: 20_000, sweep: true }
  const result = queue.then(() => capture(program, [...first, '--profile', name, ...args, '--dump-config'], options))
  queue = result.catch(() => {})
  return result
}

/** The profile's rows, or at least all that are not DSH's own. If DSH cannot list them, its boot will say why. */
export async function addedRows(profile: Profile, signal?: AbortSignal): Promise<Row[]> {
  if (isStock(profile)) return []
  const { stdout } = await dump(profile, [], signal)
  try {
    return flatten(parseYaml(stdout, 'the profile', { allowsJs: () => true }).value as Row[])
  } catch {
    return []
  }
}

/** What DSH says of the rows in a patch that match nothing. At boot it skips them in silence. */
export async function skippedRows(profile: Profile, patchFile: string, signal?: AbortSignal): Promise<string[]> {
  const { exitCode, stderr } = await dump(profile, ['--patch', patchFile], signal)
  const ours = stderr.split('\n').filter((line) => line.includes(patchFile))
  if (exitCode !== 0 && ours.length === 0) return [`dsh --dump-config failed: ${stderr.trim().slice(0, 500)}`]
  return ours.map((line) => line.replace(`[${patchFile}] `, ''))
}
