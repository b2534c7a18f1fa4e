import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { tool } from './tools.mjs'

const isInstalled = () => !spawnSync('bwrap', ['--version']).error

/** DSH's wheels run `bash` inside bubblewrap on Linux. As root on Debian, this installs it. False if it is missing. */
export function ensureBubblewrap() {
  if (process.platform !== 'linux' || isInstalled()) return true
  if (process.getuid() === 0 && existsSync('/usr/bin/apt-get')) {
    console.error('dev: installing bubblewrap…')
    const options = { aside: true, more: { DEBIAN_FRONTEND: 'noninteractive' } }
    tool(['apt-get', 'update', '-qq'], options)
    tool(['apt-get', 'install', '-qq', '--no-install-recommends', '-o', 'Dpkg::Use-Pty=0', 'bubblewrap'], options)
  }
  if (!isInstalled()) console.error("dev: the tests on DSH's wheels need bubblewrap. Install it, and run them again.")
  return isInstalled()
}
