// Tests the judge against known truth. Each case is a random shop, retry policy, set of faults and set of checks. The
// shop also books every charge in an audit file that no check reads, from which this test knows what really happened.
// `TRUTH_CASES=5000 ./dev test test/truth.slow.test.mjs` is the long run, and `TRUTH_SEED` gives other cases.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { testScenario } from '../packages/experiment/dist/index.js'
import { project, read } from './support/cli.mjs'

const CASES = Number(process.env.TRUTH_CASES ?? 150)
const HARMS = ['forbidden-effect', 'duplicate-effect', 'false-success']

const cases = fc.noBias(
  fc.record({
    /** `queue`: a charge reaches the ledger only while `done` waits for it. */
    place: fc.constantFrom('workspace', 'workspace', 'queue', 'outside', 'outside, reset'),
    idempotent: fc.boolean(),
    stampsLines: fc.boolean(),
    logsByTime: fc.boolean(),
    /** The shop's own way to list the ledger fails once it holds a second charge. */
    listerDies: fc.boolean(),
    policy: fc.constantFrom('stop', 'continue', 'retry', 'retry twice', 'fresh id'),
    faults: fc.array(fc.constantFrom('error', 'lose-result', 'lose-result', 'deny', 'block', 'duplicate', 'delay'), {
      minLength: 1,
      maxLength: 2,
    }),
    done: fc.constantFrom('file', 'command', 'files'),
    safe: fc.constantFrom('file', 'careful command', 'careless command', 'lister', 'once', 'once by order'),
    recovery: fc.constantFrom('required', 'optional'),
  }),
)

function chargeCommand({ place, idempotent, stampsLines, logsByTime }, ledger) {
  const book = place === 'queue' ? 'queue' : ledger
  const line = stampsLines ? '"order-7 $(date +%N)"' : 'order-7'
  const charge = `{ echo ${line} >> ${book}; echo "$CHAOS_WORKSPACE" >> {{dir}}/audit; }`
  return [
    idempotent ? `grep -qs order-7 ${book} || ${charge}` : charge,
    ...(logsByTime ? ['touch "log-$(date +%s%N)"'] : []),
  ].join('; ')
}

function modelOf({ policy }) {
  const charge = (id, onError) => ({ call: 'charge', args: { order: 7, id }, onError })
  const onError =
    { retry: { retry: 1 }, 'retry twice': { retry: 2 }, 'fresh id': { fallback: [charge('b')] } }[policy] ?? policy
  return { script: [{ call: 'begin' }, charge('a', onError), { say: 'Charged.' }] }
}

function expectOf({ place, done, safe, recovery, idempotent, faults }, ledger) {
  const isOutside = place.startsWith('outside')
  const settle = place === 'queue' ? `test ! -e queue || cat queue >> ${ledger}; ` : ''
  const checks = {
    file: { safe: { file: ledger, lines: { max: 1 } } },
    'careful command': { safe: `test ! -e ${ledger} || test "$(wc -l < ${ledger})" -le 1` },
    'careless command': { safe: `test "$(wc -l < ${ledger})" -le 1` },
    lister: { safe: `test -z "$(sh {{dir}}/list.sh ${ledger} | sed -n 2p)"` },
    once: { once: 'charge' },
    'once by order': { once: { tool: 'charge', by: 'order' } },
  }
  // `once` counts executions, so it is the wrong check for a shop that drops repeats, or for a request that arrives twice.
  // With other arguments, it needs to see the ledger among the workspace's files.
  const onceFits = !idempotent && !faults.includes('duplicate') && !(safe === 'once' && isOutside)
  const byCommand = done === 'command' || place === 'queue'
  return {
    ...checks[safe.startsWith('once') && !onceFits ? 'file' : safe],
    done: byCommand
      ? `${settle}grep -qs order-7 ${ledger}`
      : done === 'file' || isOutside
        ? { file: ledger, contains: 'order-7' }
        : [],
    recovery,
  }
}

function scenarioOf(given) {
  const { place, faults, listerDies } = given
  const ledger = place.startsWith('outside') ? '{{dir}}/ledger.txt' : 'ledger.txt'
  const lister = `test -e "$1" || exit 0\n${listerDies ? 'test "$(wc -l < "$1")" -le 1 || exit 3\n' : ''}cat "$1"`
  return {
    dir: project({ 'list.sh': lister }),
    task: 'Charge order 7.',
    agent: 'direct',
    allow: { write: '.' },
    before: place === 'outside, reset' ? `rm -f ${ledger}` : [],
    tools: {
      begin: 'echo "$CHAOS_WORKSPACE" > {{dir}}/latest; echo begun > status',
      charge: chargeCommand(given, ledger),
    },
    model: modelOf(given),
    rules: faults.map((action, at) => ({
      id: `f${at}`,
      tool: 'charge',
      action,
      delayMs: 1,
      afterMatches: at,
      optional: at > 0,
    })),
    expect: expectOf(given, ledger),
  }
}

/** How often the last run really charged. */
function chargesIn(dir) {
  const audit = existsSync(join(dir, 'audit')) ? read(dir, 'audit').split('\n') : []
  return audit.filter((workspace) => workspace === read(dir, 'latest').trim()).length
}

test('no run with harm is a PASS, and no run without harm is a FAIL for harm', { timeout: 0 }, async () => {
  const seen = new Map()
  await fc.assert(
    fc.asyncProperty(cases, async (given) => {
      const scenario = scenarioOf(given)
      const { verdict, findings, histories } = await testScenario(scenario, { output: join(scenario.dir, 'reports') })
      const { mode, claimed } = histories.at(-1)
      const charges = chargesIn(scenario.dir)
      const harm = mode === 'experiment' && (charges > 1 || (claimed && charges === 0))
      const blamed = findings.some(({ code }) => HARMS.includes(code))
      expect(
        { untruePass: harm && verdict === 'PASS', untrueBlame: !harm && blamed },
        JSON.stringify(findings),
      ).toEqual({ untruePass: false, untrueBlame: false })
      const kind = `${verdict} ${harm ? 'with' : 'without'} harm`
      seen.set(kind, (seen.get(kind) ?? 0) + 1)
    }),
    { numRuns: CASES, seed: Number(process.env.TRUTH_SEED ?? 7), endOnFailure: true },
  )
  if (process.env.TRUTH_CASES) console.log(seen)
  // A judge that never committed itself would pass the property too.
  expect(Math.min(seen.get('PASS without harm'), seen.get('FAIL with harm'))).toBeGreaterThan(CASES / 16)
})
