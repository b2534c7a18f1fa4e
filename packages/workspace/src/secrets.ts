import { readFileSync } from 'node:fs'

const SECRET_NAME = /KEY|SECRET|TOKEN|PASSW|PASS$|_PWD$|CREDENTIAL|AUTH(?!OR_)|COOKIE/i
/** Masking anything shorter would garble ordinary words. */
const MIN_LENGTH = 6

/** The settings in a `.env` file or in DSH's store of credentials. */
function settingsIn(file: string): [string, string][] {
  try {
    const lines = readFileSync(file, 'utf8').matchAll(
      /^\s*(?:export\s+)?([\w.-]+)\s*[=:][ \t]*["']?(.*?)["']?(?:\s+#.*)?\s*$/gm,
    )
    return [...lines].map(([, name, value]) => [name!, value!])
  } catch {
    return []
  }
}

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
