import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { tool } from './tools.mjs'

/** By program, its Debian package. The sandbox needs the first, and the tests' shops the rest. */
const PACKAGES = {
  bwrap: 'bubblewrap',
  sqlite3: 'sqlite3',
  pg_createcluster: 'postgresql',
  'redis-server': 'redis-server',
}

/** As root on Debian, this installs what is missing. */
export function ensurePrograms(packages = PACKAGES) {
  const missing = () =>
    Object.entries(packages).flatMap(([name, from]) => (spawnSync(name, ['--version']).error ? from : []))
  if (process.platform !== 'linux' || missing().length === 0) return
  if (process.getuid() === 0 && existsSync('/usr/bin/apt-get')) {
    console.error(`dev: installing ${missing().join(' and ')}…`)
    const options = { aside: true, more: { DEBIAN_FRONTEND: 'noninteractive' } }
    tool(['apt-get', 'update', '-qq'], options)
    tool(['apt-get', 'install', '-qq', '--no-install-recommends', '-o', 'Dpkg::Use-Pty=0', ...missing()], options)
  }
  if (missing().length > 0) console.error(`dev: the tests need ${missing().join(' and ')}. Install that.`)
}
