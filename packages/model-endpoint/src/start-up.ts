// What a model's client fetches from other hosts as it starts.
import type { OutgoingHttpHeaders } from 'node:http'

type Ranks = Promise<{ default: { bpe_ranks: string } }>

/** tiktoken checks each file's hash, so these must be the true ones. */
const ENCODINGS: Record<string, () => Ranks> = {
  cl100k_base: () => import('js-tiktoken/ranks/cl100k_base'),
  o200k_base: () => import('js-tiktoken/ranks/o200k_base'),
}

export interface Fetched {
  headers: OutgoingHttpHeaders
  body: string
}

const files = new Map<string, Promise<string>>()

async function encodingFile(name: string): Promise<string> {
  const runs = (await ENCODINGS[name]!()).default.bpe_ranks.split('\n').map((line) => line.split(' '))
  return runs.flatMap(([, first, ...tokens]) => tokens.map((token, at) => `${token} ${Number(first) + at}\n`)).join('')
}

/** Undefined for any other request. `key` is the run's made-up one, which is also Google's refresh token. */
export async function fetchedAtStart(path: string, sent: Buffer, key: string): Promise<Fetched | undefined> {
  if (path === '/token' && sent.includes(key)) {
    const token = { access_token: key, token_type: 'Bearer', expires_in: 86_400 }
    return { headers: { 'content-type': 'application/json' }, body: JSON.stringify(token) }
  }
  const [, name = ''] = /^\/encodings\/(\w+)\.tiktoken$/.exec(path) ?? []
  if (!Object.hasOwn(ENCODINGS, name)) return undefined
  if (!files.has(name)) files.set(name, encodingFile(name))
  return { headers: { 'content-type': 'text/plain' }, body: await files.get(name)! }
}
