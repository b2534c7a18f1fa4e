// Secrets that can be known before a run. They are masked wherever they turn up, whatever stands beside them.
import { readFileSync } from 'node:fs'
import { attempt } from '@dsh-chaos/core/internal'
import { parse } from 'dotenv'
import { globSync } from 'tinyglobby'
import { findSecrets, MIN_LENGTH } from './find.ts'
import { isSecretSetting } from './names.ts'

/** A path may hold any name. */
const secretsWithin = (text: string): string[] =>
  /^\/\S*$/.test(text) ? [] : findSecrets(text).map((range) => text.slice(...range))

/** Whether a variable is kept from runs. */
export const isSecret = (name: string, value = ''): boolean =>
  (isSecretSetting(name) && !/^(\d{1,6}|true|false)$/i.test(value)) || secretsWithin(value).length > 0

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

/** One of several lines is known by each, since a message may have only some, or have them joined. */
const worthMasking = (values: string[]): string[] => [
  ...new Set(
    values
      .flatMap((value) =>
        value.includes('\n') ? value.split('\n').map((line) => line.replace(/^[\s+]+/, '').trimEnd()) : value,
      )
      .filter(({ length }) => length >= MIN_LENGTH),
  ),
]

/** The secrets that a run could see: in the environment, and in these files of settings. */
export function knownSecrets(env: NodeJS.ProcessEnv, files: string[]): string[] {
  const settings = [process.env, env, ...files.map(settingsIn)].flatMap((values) => Object.entries(values))
  return worthMasking(
    settings.flatMap(([name, value = '']) => [isSecretSetting(name) ? value : '', ...secretsWithin(value)]),
  )
}

/** The secrets that stand in these commands or URLs. */
export const secretsIn = (commands: string[]): string[] => worthMasking(commands.flatMap(secretsWithin))
