import { createHash } from 'node:crypto'
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { asset } from '../assets.ts'
import { installOnce, runInstaller, type Installable } from './cache.ts'
import type { HostOptions } from './options.ts'
import { PINNED_VERSION } from './versions.ts'

const PNPM = 'pnpm@10.34.10'

/** The path of a pnpm of our own. npm cannot resolve DSH's dependencies in reasonable time. */
export function pinnedPnpm(options: HostOptions): Promise<string> {
  const install = async (cwd: string): Promise<void> => {
    writeFileSync(join(cwd, 'package.json'), '{"private": true}')
    await runInstaller(PNPM, ['npm', 'install', PNPM, '--no-audit', '--no-fund', '--ignore-scripts'], {
      ...options,
      cwd,
    })
  }
  return installOnce({ name: PNPM.replace('@', '-'), label: PNPM, file: 'node_modules/.bin/pnpm', install }, options)
}

/** DSH from a lockfile. Its own version ranges resolve to packages that it cannot boot with. */
export function pinnedDsh(options: HostOptions): Installable {
  const label = `DSH ${PINNED_VERSION}`
  const lockHash = createHash('sha256')
    .update(readFileSync(asset('lock.yaml')))
    .digest('hex')
  return {
    name: `dsh-${PINNED_VERSION}-${lockHash.slice(0, 8)}`,
    label,
    file: 'node_modules/@deepseek-ai/dsh/lib/bin.js',
    async install(cwd) {
      copyFileSync(asset('manifest.json'), join(cwd, 'package.json'))
      copyFileSync(asset('lock.yaml'), join(cwd, 'pnpm-lock.yaml'))
      const flags = ['--frozen-lockfile', '--ignore-scripts', '--ignore-workspace', '--reporter=append-only']
      await runInstaller(label, [process.execPath, await pinnedPnpm(options), 'install', ...flags], { ...options, cwd })
    },
  }
}
