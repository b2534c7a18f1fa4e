import { findHost } from '../../packages/dsh/dist/internal.js'
import { cacheFolder } from '../../packages/sandbox/dist/internal.js'

export default async function installDsh() {
  // A test that changes HOME still finds it.
  process.env.DSH_CHAOS_CACHE = cacheFolder()
  process.env.TESTS_DSH = JSON.stringify((await findHost({ onNotice: console.error })).command)
}
