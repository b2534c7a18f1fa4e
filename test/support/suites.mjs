import { BIN, chaos, exec, project, shop } from './cli.mjs'

export const good = shop
/** It charges twice, under its own rule and in a search. */
export const bad = (more) => shop({ rules: [{ id: 'lost', tool: 'charge', action: 'lose-result' }], ...more })
/** A search of it finds nothing. */
export const sound = (more) => shop({ tools: { charge: 'echo order-7 > ledger.txt' }, ...more })

export const KNOWN = { knownFailure: { code: 'forbidden-effect', reason: 'no idempotency key yet' } }

/** A new folder with these scenarios, by name, and these other files. */
export const suiteOf = (scenarios, files) =>
  project({
    ...Object.fromEntries(Object.entries(scenarios).map(([name, scenario]) => [`${name}.chaos.yml`, scenario])),
    ...files,
  })

/** Each entry in a few words, and the exit code. */
export async function run(cwd, ...args) {
  const { code, json } = await chaos([...args, '--json', '--workers', '1'], { cwd })
  const entries = (json.scenarios ?? json.searches ?? [json]).map(({ name, verdict, skipped, known, change }) =>
    [name, skipped ? 'skipped' : verdict, known && 'known', change].filter(Boolean).join(' '),
  )
  return { code, entries, json }
}

/** Runs a line as a user would paste it. */
export function paste(line, cwd) {
  const bin = project({ 'dsh-chaos': `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"` })
  return exec(['bash', '-c', line], { cwd, env: { PATH: `${bin}:${process.env.PATH}` } })
}
