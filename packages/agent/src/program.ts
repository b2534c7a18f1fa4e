import { delimiter, dirname, join } from 'node:path'
import { withheldVariables, type Context } from '@dsh-chaos/backend/internal'
import { HostError } from '@dsh-chaos/core/internal'
import { captureApart } from '@dsh-chaos/sandbox/internal'
import which from 'which'
import { privateEnvironment, unset } from './environment.ts'
import type { Preset } from './presets/preset.ts'

const VERSION_TIMEOUT_MS = 120_000

export interface Program {
  path: string
  version?: string
  env: NodeJS.ProcessEnv
}

function projectFolders(folder: string): string[] {
  const own = join(folder, 'node_modules/.bin')
  return dirname(folder) === folder ? [own] : [own, ...projectFolders(dirname(folder))]
}

async function probe(preset: Preset, path: string, context: Context, env: NodeJS.ProcessEnv): Promise<Program> {
  const home = context.tempFolder()
  const own = preset.unpacksInto ? { [preset.unpacksInto]: context.tempFolder() } : {}
  const { exitCode, stdout, stderr } = await captureApart(path, ['--version'], {
    isolated: context.isolated,
    writable: Object.values(own),
    cwd: home,
    env: {
      ...unset(withheldVariables({ env: {}, allow: { network: [], write: [], env: [] } })),
      ...privateEnvironment(home, context.tempFolder(), preset.variables),
      ...own,
      PATH: env.PATH ?? process.env.PATH,
    },
    timeoutMs: VERSION_TIMEOUT_MS,
    signal: context.signal,
    sweep: true,
  })
  if (exitCode === 0) return { path, env: own, version: /\d+\.\d+\.\d+(\S*\w)?/.exec(stdout || stderr)?.[0] }
  const why = /^.*(Error|error|not found|requires).*$/m.exec(stderr)?.[0].slice(0, 300) ?? `exit code ${exitCode}`
  throw new HostError(
    `\`${path} --version\` fails: ${why}`,
    `check the version of Node that it needs, or install ${preset.package} again`,
  )
}

const probes = new WeakMap<Context, Map<string, Promise<Program>>>()

/** Finds a preset's program in the project or on PATH, and starts it once for each command, to see that it runs. */
export function findProgram(
  preset: Preset,
  { path: given, dir, env }: { path?: string; dir: string; env: NodeJS.ProcessEnv },
  context: Context,
): Promise<Program> {
  const folders = [...projectFolders(dir), ...projectFolders(process.cwd()), env.PATH ?? process.env.PATH]
  const path = which.sync(given ?? preset.program, { nothrow: true, path: folders.join(delimiter) })
  if (!path) {
    throw new HostError(
      given ? `${given} is not a program that can be run` : `${preset.program} was not found in the project or on PATH`,
      `install it with \`npm install --global ${preset.package}\`, or name it: \`agent: {preset: ${preset.program}, path: …}\``,
    )
  }
  const known = probes.get(context) ?? new Map<string, Promise<Program>>()
  probes.set(context, known)
  if (!known.has(path)) known.set(path, probe(preset, path, context, env))
  return known.get(path)!
}
