import { readFileSync } from 'node:fs'
import { parse } from 'dotenv'
import { globSync } from 'tinyglobby'
import { attempt } from './attempt.ts'

const SECRET_NAME =
  /(^|_)(KEYS?|\w*APIKEY|\w*SECRETS?|\w*TOKEN|\w*PASSW(OR)?D|PASS|PASSPHRASE|PAT|CREDENTIALS?|AUTH(ORIZATION)?|COOKIE|DSN|WEBHOOK)(_|$)|_PWD$/
const ONLY_NAMES_ONE = /_(FILE|PATH|DIR|SOCK)$|^GIT_CONFIG_KEY_\d+$/
const SECRET_VALUE = /\b(sk[-_]|gh[pousr]_|github_pat_|glpat-|xox[abps]-|AKIA|AIza|hf_|npm_|eyJ)[\w.-]{16,}/
const URL_PASSWORD = /:\/\/[^/:@\s]*:([^/@\s]+)@/
/** `--api-key V`, `--token=V`, `PASSWORD=V` and `Authorization: Bearer V`. */
const NAMED_VALUE = /(?:--?([\w-]+)[= ]+|\b([\w-]+)(?:=|: *(?:Bearer |Basic )?))["']?([^\s"'$&;|{-][^\s"'&;|]*)/g
/** Masking anything shorter would garble ordinary words. */
const MIN_LENGTH = 6

function hasSecretName(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replaceAll('-', '_')
    .toUpperCase()
  return SECRET_NAME.test(words) && !ONLY_NAMES_ONE.test(words)
}

/** Whether a variable is kept from runs. */
export const isSecret = (name: string, value = ''): boolean =>
  (hasSecretName(name) && !/^(\d{1,6}|true|false)$/i.test(value)) ||
  SECRET_VALUE.test(value) ||
  URL_PASSWORD.test(value)

export const settingsIn = (file: string): Record<string, string> => attempt(() => parse(readFileSync(file))) ?? {}

/** The `.env` files in a folder and in those near below it, `.env.local` and the like included. */
export const dotenvFiles = (folder: string): string[] =>
  globSync(['**/.env', '**/.env.*', '**/*.env'], {
    cwd: folder,
    absolute: true,
    dot: true,
    deep: 4,
    ignore: ['**/node_modules/**', '**/.git/**', '**/.env.{example,sample,template}'],
  })

const secretsWithin = (text: string): string[] => [
  SECRET_VALUE.exec(text)?.[0] ?? '',
  URL_PASSWORD.exec(text)?.[1] ?? '',
]

const worthMasking = (values: string[]): string[] => [...new Set(values.filter(({ length }) => length >= MIN_LENGTH))]

/** The secrets that a run could see: in the environment, and in these files of settings. */
export function knownSecrets(env: NodeJS.ProcessEnv, files: string[]): string[] {
  const settings = [process.env, env, ...files.map(settingsIn)].flatMap((values) => Object.entries(values))
  return worthMasking(
    settings.flatMap(([name, value = '']) => [hasSecretName(name) ? value : '', ...secretsWithin(value)]),
  )
}

/** The secrets that stand in these commands or URLs. */
export function secretsIn(commands: string[]): string[] {
  return worthMasking(
    commands.flatMap((command) => [
      ...command.split(/\s+/).flatMap(secretsWithin),
      ...[...command.matchAll(NAMED_VALUE)].map(([, flag, name, value]) =>
        hasSecretName((flag ?? name)!) ? value! : '',
      ),
    ]),
  )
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
