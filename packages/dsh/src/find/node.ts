import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import { HostError } from '@dsh-chaos/core/internal'
import { capture } from '@dsh-chaos/sandbox/internal'
import { cached, installOnce, runInstaller, type Installable } from './cache.ts'
import type { HostOptions } from './options.ts'
import { which } from './which.ts'

export function runsDsh(version: string): boolean {
  const [major = 0, minor = 0] = version.replace(/^v/, '').split('.').map(Number)
  return major >= 24 || (major === 22 && minor >= 19)
}

/** A Node that is new enough for DSH. */
export async function findNode(options: HostOptions): Promise<string> {
  if (runsDsh(process.version)) return process.execPath
  const onPath = which('node')
  if (onPath && realpathSync(onPath) !== process.execPath && runsDsh((await capture(onPath, ['--version'])).stdout)) {
    return onPath
  }
  const micromamba = which('micromamba') ?? process.env.MAMBA_EXE
  const create = ['create', '--yes', '--quiet', '--override-channels', '--channel', 'conda-forge', 'nodejs=24']
  const node: Installable = {
    name: 'node-24',
    label: 'Node 24 from conda-forge',
    file: 'env/bin/node',
    install: (folder) => runInstaller(node.label, [micromamba!, ...create, '--prefix', join(folder, 'env')], options),
  }
  if (cached(node) || (micromamba && options.install !== false)) return installOnce(node, options)
  const other = micromamba
    ? 'run `dsh-chaos demo`, which installs it'
    : 'install micromamba, which lets dsh-chaos fetch one'
  throw new HostError(
    `DSH needs Node 22.19 or later, or 24 or later, and this is ${process.version}.`,
    `install Node 24, or ${other}`,
  )
}
