import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { tool } from './tools.mjs'

const isInstalled = () => !spawnSync('bwrap', ['--version']).error

/** On Linux, DSH's wheels run `bash` inside bubblewrap, and we keep other agents offline with it. As root on Debian, this installs it. */
export function ensureBubblewrap() {
  if (process.platform !== 'linux' || isInstalled()) return
  if (process.getuid() === 0 && existsSync('/usr/bin/apt-get')) {
    console.error('dev: installing bubblewrap…')
    const options = { aside: true, more: { DEBIAN_FRONTEND: 'noninteractive' } }
    tool(['apt-get', 'update', '-qq'], options)
    tool(['apt-get', 'install', '-qq', '--no-install-recommends', '-o', 'Dpkg::Use-Pty=0', 'bubblewrap'], options)
  }
  if (!isInstalled()) console.error("dev: runs of DSH's wheels and of other agents need bubblewrap. Install it.")
}
