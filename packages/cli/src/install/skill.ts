import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { shipped } from '../shipped.ts'
import { hashTree } from './tree.ts'

/** Holds the hash of what we installed, which tells an old copy from an edited one. */
const RECEIPT = '.installed'

export const skillFolder = (skills = join(homedir(), '.agents', 'skills')): string => resolve(skills, 'dsh-chaos-test')

const hashOf = (folder: string): string =>
  hashTree(
    folder,
    readdirSync(folder).filter((name) => name !== RECEIPT),
  )

export function installSkill(folder: string): 'installed' | 'unchanged' | 'kept' {
  const source = shipped('dist/skill')
  const receipt = join(folder, RECEIPT)
  if (existsSync(folder) && readdirSync(folder).length > 0) {
    if (hashOf(folder) === hashOf(source)) return 'unchanged'
    if (!existsSync(receipt) || readFileSync(receipt, 'utf8') !== hashOf(folder)) return 'kept'
    rmSync(folder, { recursive: true })
  }
  cpSync(source, folder, { recursive: true })
  writeFileSync(receipt, hashOf(source))
  return 'installed'
}
