import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { dshHome } from './patch/profile.ts'

/** The files in which the user's DSH keeps its keys. */
export const credentialFiles = (env: NodeJS.ProcessEnv = {}): string[] =>
  ['.env', '.credentials.yaml'].map((name) => join(dshHome(env), name))

export function hasKey(): boolean {
  const stores = credentialFiles().filter((file) => existsSync(file))
  return !!process.env.DEEPSEEK_API_KEY || stores.some((file) => readFileSync(file, 'utf8').includes('API_KEY'))
}
