import { cpSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { HostError } from '@dsh-chaos/core/internal'
import { addToProfile, findHost, installedBundle, openBundle, type HostOptions } from '@dsh-chaos/dsh/internal'
import { dshHome } from '@dsh-chaos/dsh-import/internal'
import { shipped } from '../shipped.ts'
import { withScratch } from './scratch.ts'
import { hashTree } from './tree.ts'

const CODE = ['dist', 'cordis.patch.yml']

export function installBundle(
  profile: string,
  source: string | undefined,
  options: HostOptions,
): Promise<'installed' | 'unchanged'> {
  return withScratch(async (scratch) => {
    const { root } = await openBundle(source ?? shipped('dist/bundle.tgz'), scratch)
    const hash = hashTree(root, CODE)
    const host = await findHost(options)
    const installed = installedBundle(profile)
    if (installed && hashTree(installed, CODE) === hash) return 'unchanged'
    // pnpm reads the source again whenever the profile changes, so it must outlive npx's cache.
    const kept = join(dshHome(), 'dsh-chaos', `bundle-${hash}`)
    for (const part of [...CODE, 'package.json', 'LICENSE'].filter((name) => existsSync(join(root, name)))) {
      cpSync(join(root, part), join(kept, part), { recursive: true })
    }
    await addToProfile(host, profile, `file:${kept}`, options)
    if (installedBundle(profile)) return 'installed'
    throw new HostError(
      `DSH did not add the bundle to the profile ${profile}.`,
      `look at \`dsh plugin --profile ${profile} list\``,
    )
  })
}
