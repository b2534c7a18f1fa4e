import { project, shop } from './cli.mjs'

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
