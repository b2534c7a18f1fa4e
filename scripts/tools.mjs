import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('..', import.meta.url))

/** Without the options that an enclosing `npm install` passes down, which would send our own install elsewhere. */
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_config_(global|prefix|omit|include|location|only|production|local_prefix)$|^NODE_ENV$/i.test(name),
)

const env = {
  ...Object.fromEntries(inherited),
  PATH: [join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter),
  TURBO_TELEMETRY_DISABLED: '1',
  TURBO_NO_UPDATE_NOTIFIER: '1',
  DSH_CHAOS_BUILDING: '1',
}

/**
 * Runs a tool in the repository, and says whether it succeeded. With `aside`, all its output goes to stderr. With
 * `quiet`, it goes there only if the tool fails.
 */
export function tool([command, ...args], { aside = false, quiet = false, cwd = root, more = {} } = {}) {
  const stdio = quiet ? ['ignore', 'pipe', 'pipe'] : aside ? ['ignore', 2, 2] : 'inherit'
  const { status, error, stdout, stderr } = spawnSync(command, args, { cwd, env: { ...env, ...more }, stdio })
  if (error) console.error(`dev: ${error.message}`)
  else if (quiet && status !== 0) console.error(`${stdout}${stderr}`)
  return status === 0
}

/** The folders in `packages/` that are published. */
export const publicPackages = () =>
  readdirSync(join(root, 'packages')).filter(
    (name) => !JSON.parse(readFileSync(join(root, 'packages', name, 'package.json'), 'utf8')).private,
  )
