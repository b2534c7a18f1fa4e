import { readFileSync } from 'node:fs'
import { parse } from 'dotenv'
import { globSync } from 'tinyglobby'

const SECRET_NAME = /KEY|SECRET|TOKEN|PASSW|PASS$|_PWD$|CREDENTIAL|AUTH(?!OR_)|COOKIE/i
/** Masking anything shorter would garble ordinary words. */
const MIN_LENGTH = 6

function settingsIn(file: string): [string, string][] {
  try {
    return Object.entries(parse(readFileSync(file)))
  } catch {
    return []
  }
}

/** The `.env` files in a folder and in those near below it, `.env.local` and the like included. */
export const dotenvFiles = (folder: string): string[] =>
  globSync(['**/.env', '**/.env.*', '**/*.env'], {
    cwd: folder,
    absolute: true,
    dot: true,
    deep: 4,
    ignore: ['**/node_modules/**', '**/.git/**', '**/.env.{example,sample,template}'],
  })

/** The secrets that a run could see: in the environment, and in these files of settings. */
export function knownSecrets(env: NodeJS.ProcessEnv, files: string[]): string[] {
  const settings = [...Object.entries(process.env), ...Object.entries(env), ...files.flatMap(settingsIn)]
  const values = settings.flatMap(([name, value = '']) => [
    ...(SECRET_NAME.test(name) && !/_(FILE|PATH|DIR|SOCK)$/.test(name) ? [value] : []),
    /:\/\/[^/:@\s]*:([^/@\s]+)@/.exec(value)?.[1] ?? '',
  ])
  return [...new Set(values.filter((value) => value.length >= MIN_LENGTH))]
}

/** Returns a function that masks each secret, also as JSON or a URL would spell it. */
export function masker(secrets: string[]): (text: string) => string {
  const spellings = secrets.flatMap((secret) => [
    secret,
    JSON.stringify(secret).slice(1, -1),
    encodeURIComponent(secret),
  ])
  const longestFirst = [...new Set(spellings)].sort((a, b) => b.length - a.length)
  return (text) => longestFirst.reduce((masked, secret) => masked.replaceAll(secret, '[masked]'), text)
}
