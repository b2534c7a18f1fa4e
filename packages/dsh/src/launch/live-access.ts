// DSH calls its model itself. So a run with a live model is given that model's address and key, and no other run is.
import { join } from 'node:path'
import { stringify } from '@dsh-chaos/core/internal'
import { credentialFiles } from '@dsh-chaos/dsh-import/internal'
import type { ModelSpec } from '@dsh-chaos/report-schema/internal'
import { settingsIn } from '@dsh-chaos/secrets/internal'
import type { HomeCopy } from '../patch/private-home.ts'

const DEFAULT_URL = 'https://api.deepseek.com'
const BASE_URL = /base_?url\W+?(https?:\/\/[^\s"'\\]+)/gi
const KEY_NAME = /apiKeyEnv\W+(\w+)/g

export interface LiveAccess {
  urls: string[]
  env: NodeJS.ProcessEnv
}

export function liveAccess(
  { model, env, source }: { model?: ModelSpec; env: Record<string, string>; source?: string },
  rows: object[],
  home: HomeCopy,
): LiveAccess {
  if (model && !model.then) return { urls: [], env: {} }
  const files = [credentialFiles(env)[0]!, ...(source ? [join(source, '.env')] : [])]
  const known: NodeJS.ProcessEnv = Object.assign({}, ...files.map(settingsIn), process.env, env)
  const stored = home.entries.flatMap((entry) =>
    'content' in entry && /^[^/]+\.ya?ml$/.test(entry.path) ? entry.content.toString() : [],
  )
  const named = (pattern: RegExp): string[] =>
    [stringify(rows), ...stored].flatMap((text) => [...text.matchAll(pattern)].map((match) => match[1]!))
  const keys = ['DEEPSEEK_API_KEY', ...named(KEY_NAME)].filter((name) => known[name] && !(name in env))
  return {
    urls: [known.DEEPSEEK_BASE_URL || DEFAULT_URL, ...named(BASE_URL)].filter((url) => URL.canParse(url)),
    env: Object.fromEntries(keys.map((name) => [name, known[name]])),
  }
}
