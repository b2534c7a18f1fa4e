import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { InputError } from '@dsh-chaos/core/internal'
import { dshHome } from '@dsh-chaos/dsh-import/internal'
import { capture } from '@dsh-chaos/sandbox/internal'
import { runInstaller } from './find/cache.ts'
import type { Host } from './find/dsh.ts'
import type { HostOptions } from './find/options.ts'
import { pinnedPnpm } from './find/pinned.ts'
import { pathWith, which } from './find/which.ts'
import { entryOf, readPackage } from './patch/package.ts'
import { profileFolder } from './patch/profile.ts'

const NAME = 'dsh-tool-chaos'

/** The folder of the bundle at `source`, which is a folder or a tarball. A tarball is unpacked into `scratch`. */
export async function openBundle(
  source: string,
  scratch: string,
): Promise<{ root: string; chaos: string; reporter: string }> {
  if (!existsSync(source))
    throw new InputError('--source', `${source} does not exist`, `name the folder or tarball of ${NAME}`)
  let root = resolve(source)
  if (statSync(root).isFile()) {
    mkdirSync(join(scratch, 'bundle'), { recursive: true })
    await capture('tar', ['-xzf', root, '-C', join(scratch, 'bundle')])
    root = join(scratch, 'bundle', 'package')
  }
  const bundle = [root, join(root, 'packages/runtime')].map(readPackage).find((found) => found?.manifest.name === NAME)
  const [chaos, reporter] = ['.', './reporter'].map((subpath) => bundle && entryOf(bundle, subpath))
  if (bundle && chaos && reporter && existsSync(chaos)) return { root: bundle.root, chaos, reporter }
  throw new InputError('--source', `${source} is not a built ${NAME}`, 'name its tarball, or build it first')
}

/** The folder of the bundle in a profile, if DSH loads it there. */
export function installedBundle(profile: string): string | undefined {
  const folder = profileFolder(profile)
  try {
    const listed = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).dsh.profile.bundles.includes(NAME)
    return listed ? readPackage(join(folder, 'node_modules', NAME))?.root : undefined
  } catch {
    return undefined
  }
}

/** `dsh plugin add`, which needs pnpm on PATH. */
export async function addToProfile(host: Host, profile: string, spec: string, options: HostOptions): Promise<void> {
  const pnpm = which('pnpm') ?? (await pinnedPnpm(options))
  const PATH = pathWith(dirname(pnpm), ...(host.env.PATH ? [host.env.PATH] : []))
  const env = { PATH, DSH_HOME: dshHome(), DSH_TELEMETRY_DISABLED: '1' }
  await runInstaller(NAME, [...host.command, 'plugin', '--profile', profile, 'add', spec], {
    env,
    signal: options.signal,
  })
}
