import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { HostError } from '@dsh-chaos/core/internal'
import { runInstaller, type Installable } from './cache.ts'
import type { HostOptions } from './options.ts'
import { NEWEST_VERSION } from './versions.ts'
import { which } from './which.ts'

const PROJECT = 'deepseek-harness-runtime-bin'
const STAGES: Record<string, string> = { a: 'alpha', b: 'beta' }
const PLATFORM = `${process.platform === 'darwin' ? 'macos' : process.platform}-${process.arch}`
const PROGRAM = `deepseek_harness_runtime/runtime/deepseek-harness-sdk-runtime-${PLATFORM}`

/** The release that a text names, as DSH spells it. PyPI spells `0.2.1-rc.2` as `0.2.1rc2`. */
export function releaseIn(text: string): string | undefined {
  const [, number, stage, count] =
    /^v?(\d+\.\d+\.\d+)(?:-?(alpha|beta|rc|a|b)\.?(\d+))?$/.exec(text.toLowerCase()) ?? []
  return stage ? `${number}-${STAGES[stage] ?? stage}.${count}` : number
}

/** DSH as one executable, from its makers' wheel. pip fetches it, so the user's index and proxy settings hold. */
export function wheelDsh(version: string, { signal, onNotice }: HostOptions): Installable {
  const label = `DSH ${version}`

  async function pip(...args: string[]): Promise<void> {
    // Only the executable is used, and it needs no Python.
    const flags = ['--no-deps', '--only-binary=:all:', '--ignore-requires-python', '--no-input', '--quiet']
    const fix = `check the version (the newest tested is ${NEWEST_VERSION}), that pip is installed, and its network settings`
    await runInstaller(label, ['python3', '-m', 'pip', ...args, ...flags, '--disable-pip-version-check'], {
      signal,
      fix,
    })
  }

  async function install(folder: string): Promise<void> {
    if (!which('python3')) {
      throw new HostError(
        `${label} comes as a Python wheel, and python3 is not on PATH.`,
        'install Python 3 with pip (on Debian: apt-get install python3-pip), or leave out --dsh',
      )
    }
    const downloads = join(folder, 'downloads')
    onNotice?.(`Downloading ${PROJECT} (about 100 MB)…`)
    await pip('download', `${PROJECT}==${version}`, '--dest', downloads)
    onNotice?.('Unpacking it (about 300 MB)…')
    const wheels = readdirSync(downloads).map((name) => join(downloads, name))
    await pip('install', ...wheels, '--target', folder, '--no-index', '--no-compile', '--no-user')
    rmSync(downloads, { recursive: true })
    if (existsSync(join(folder, PROGRAM))) return
    throw new HostError(`The wheel of ${label} has no program for ${PLATFORM}.`, 'choose another release')
  }

  return { name: `dsh-${version}-wheel`, label, file: PROGRAM, install }
}
