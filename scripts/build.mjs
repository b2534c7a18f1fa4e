import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { root, tool } from './tools.mjs'

const state = join(root, '.turbo')
const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined)

function install() {
  // pnpm keeps a copy of the lockfile that it installed from.
  if (read('pnpm-lock.yaml') === read('node_modules/.pnpm/lock.yaml') && read('node_modules/.modules.yaml')) return true
  console.error('dev: installing…')
  const flags = ['--frozen-lockfile', '--config.confirmModulesPurge=false', '--reporter=append-only']
  return tool(['npx', '--yes', JSON.parse(read('package.json')).packageManager, 'install', ...flags], { aside: true })
}

/** Two commands that start at once must not install over each other. A lock whose owner is dead is taken over. */
async function lock(file) {
  for (;;) {
    try {
      return writeFileSync(file, String(process.pid), { flag: 'wx' })
    } catch (error) {
      if (error.code !== 'EEXIST') throw error
    }
    await sleep(200)
    try {
      process.kill(Number(readFileSync(file, 'utf8')) || Number.NaN, 0)
    } catch {
      rmSync(file, { force: true })
    }
  }
}

/** Installs and builds whatever is missing or stale, and says so on stderr only. */
export async function build({ onlyInstall = false } = {}) {
  mkdirSync(state, { recursive: true })
  await lock(join(state, 'lock'))
  try {
    if (!install()) return false
    if (onlyInstall) return true
    if (!existsSync(join(root, 'packages/cli/dist'))) console.error('dev: building…')
    return tool(['turbo', 'run', 'build', '--output-logs=errors-only'], { quiet: true })
  } finally {
    rmSync(join(state, 'lock'), { force: true })
  }
}
