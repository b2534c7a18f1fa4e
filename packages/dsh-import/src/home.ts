import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

export function dshHome(env: NodeJS.ProcessEnv = {}): string {
  const given = env.DSH_HOME || process.env.DSH_HOME
  const home = env.HOME || homedir()
  return resolve(given?.replace(/^~(?=\/|$)/, () => home) || join(home, '.dsh'))
}

/** The files in which the user's DSH keeps its keys. */
export const credentialFiles = (env: NodeJS.ProcessEnv = {}): string[] =>
  ['.env', '.credentials.yaml'].map((name) => join(dshHome(env), name))
