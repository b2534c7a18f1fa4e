// The checks of `./dev test`. They run in a process of their own, beside the tests. Its exit code is how many failed.
import { fileURLToPath } from 'node:url'
import { tool } from './tools.mjs'

export const CHECKS = {
  lint: ['oxlint', '--deny-warnings'],
  'lint with types': [
    'oxlint',
    '--deny-warnings',
    '--type-aware',
    '--ignore-pattern=*.mjs',
    '--ignore-pattern=test',
    'packages',
  ],
  format: ['prettier', '--check', '--cache', '--log-level=warn', '.'],
  types: ['tsc', '--incremental', '--tsBuildInfoFile', '.turbo/types.json'],
  schemas: ['node', 'scripts/schemas.mjs'],
  imports: ['depcruise', 'packages'],
  'unused code': ['knip', '--no-progress'],
}

function check(name, command) {
  const ok = tool(command, { quiet: true })
  console.error(`dev: ${name} ${ok ? 'passed' : 'FAILED'}`)
  return ok
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  process.exitCode = Object.entries(CHECKS).filter((entry) => !check(...entry)).length
