import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { tool } from './tools.mjs'

const NAMES = ['google-chrome', 'chromium', 'chromium-browser']

function installed() {
  const places = NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  return [process.env.CHROMIUM ?? '', ...places].find((path) => existsSync(path))
}

/** A browser for the tests of the HTML report. As root on Debian, it installs one. */
export function findBrowser() {
  if (!installed() && process.getuid() === 0 && existsSync('/usr/bin/apt-get')) {
    console.error('dev: installing Chromium…')
    const options = { aside: true, more: { DEBIAN_FRONTEND: 'noninteractive' } }
    tool(['apt-get', 'update', '-qq'], options)
    tool(
      [
        'apt-get',
        'install',
        '-qq',
        '--no-install-recommends',
        '-o',
        'Dpkg::Use-Pty=0',
        'chromium',
        'fonts-dejavu-core',
      ],
      options,
    )
  }
  return installed()
}
