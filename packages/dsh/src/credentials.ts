import { existsSync, readFileSync } from 'node:fs'
import { credentialFiles } from '@dsh-chaos/dsh-import/internal'

export function hasKey(): boolean {
  const stores = credentialFiles().filter((file) => existsSync(file))
  return !!process.env.DEEPSEEK_API_KEY || stores.some((file) => readFileSync(file, 'utf8').includes('API_KEY'))
}
