import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { root, tool } from './tools.mjs'

const state = join(root, '.turbo')
const packages = readdirSync(join(root, 'packages')).map((name) => `packages/${name}`)
const inEach = (...names) => packages.flatMap((folder) => names.map((name) => `${folder}/${name}`))

function hashOf(paths) {
  const hash = createHash('sha256')
  const add = (path) => {
    const stats = statSync(join(root, path), { throwIfNoEntry: false })
    if (stats?.isDirectory()) for (const name of readdirSync(join(root, path)).sort()) add(`${path}/${name}`)
    else if (stats) hash.update(path).update(readFileSync(join(root, path)))
  }
  paths.forEach(add)
  return hash.digest('hex')
}

function step(name, inputs, outputs, command) {
  const [stamp, hash] = [join(state, `${name}.stamp`), hashOf(inputs)]
  const whole = outputs.every((path) => existsSync(join(root, path)))
  if (whole && existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return true
  console.error(`dev: ${name}…`)
  rmSync(stamp, { force: true })
  if (!tool(command, { aside: true })) return false
  writeFileSync(stamp, hash)
  return true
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
export async function build() {
  mkdirSync(state, { recursive: true })
  await lock(join(state, 'lock'))
  try {
    const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
    const install = [
      'npx',
      '--yes',
      packageManager,
      'install',
      '--frozen-lockfile',
      '--config.confirmModulesPurge=false',
      '--reporter=append-only',
    ]
    const sources = [
      'pnpm-lock.yaml',
      'tsconfig.base.json',
      'tsup.base.ts',
      'plugins',
      ...inEach(
        'src',
        'pinned',
        'examples/gallery/shop/server.mjs',
        'package.json',
        'tsup.config.ts',
        'cordis.patch.yml',
      ),
    ]
    return (
      step('installing', ['pnpm-lock.yaml'], ['node_modules/.modules.yaml', ...inEach('node_modules')], install) &&
      step('building', sources, inEach('dist'), ['turbo', 'run', 'build', '--output-logs=errors-only'])
    )
  } finally {
    rmSync(join(state, 'lock'), { force: true })
  }
}
