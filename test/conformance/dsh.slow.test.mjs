import { expect, test } from 'vitest'
import { PRESETS } from '../../packages/dsh/src/starters.ts'
import { FAULT_VARIANTS, isBelowTools } from '../../packages/core/dist/internal.js'
import { FAIL_CODES } from '../../packages/report-schema/dist/internal.js'
import { DSH_HAS, releaseTests } from './releases.mjs'
import { conformance } from './run.mjs'
import { ROWS } from './table.mjs'

/** These need an MCP server with no agent, and are tested with the search of one. */
const OF_SERVERS = ['false-failure', 'tool abandon', 'lost-update', 'torn-state', 'broken-promise']

/** None of the table's agents has this bug. `agents/command.test.mjs` has one that does. */
const OF_BAD_AGENTS = ['hidden-error']

/** These need a program with a bug or a server of its own, and each has its pair in the gallery. */
const OF_THE_GALLERY = ['tool read-error', 'tool locked', 'tool redeliver', 'model redeliver', 'stays-broken']

test('the table has every fault, preset and FAIL code', () => {
  const named = (kind, table) => Object.keys(table).map((name) => `${kind} ${name}`)
  const wanted = [
    // The others do not depend on the back end, and have tests of their own.
    ...FAULT_VARIANTS.filter((variant) => !isBelowTools(variant)).map(({ target, action }) => `${target} ${action}`),
    ...named('preset', PRESETS),
    ...FAIL_CODES,
  ]
  const covered = new Set([
    ...OF_SERVERS,
    ...OF_BAD_AGENTS,
    ...OF_THE_GALLERY,
    ...ROWS.flatMap(({ name, result }) => [name, ...result.split(' ')]),
  ])
  expect(wanted.filter((name) => !covered.has(name))).toEqual([])
})

conformance('the default DSH', { has: DSH_HAS })
releaseTests(undefined)
