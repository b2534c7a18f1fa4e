import { join } from 'node:path'
import { dshHome } from './patch/profile.ts'

/** The files in which the user's DSH keeps its keys. */
export const credentialFiles = (env: NodeJS.ProcessEnv = {}): string[] =>
  ['.env', '.credentials.yaml'].map((name) => join(dshHome(env), name))
