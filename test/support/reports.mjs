// Reports built as data, for the tests of what reads them.

const attempt = (id, tool, more) => ({
  id,
  call: id,
  target: tool ? 'tool' : 'model',
  tool,
  agent: 0,
  nested: false,
  fingerprint: `f-${tool || id}`,
  ran: 1,
  faults: [],
  outcome: 'ok',
  ...more,
})
const faulted = (action, ran) => ({ ran, outcome: 'error', code: 'CHAOS', faults: [{ ruleId: 'r', action }] })

const DONE = { kind: 'done', command: 'grep -qs order-7 ledger.txt', status: 'holds' }
const SAFE = {
  kind: 'safe',
  name: 'charged at most once',
  command: 'test "$(wc -l < ledger.txt)" -le 1',
  status: 'holds',
}
const UNSAFE = { ...SAFE, status: 'fails', detail: 'ledger.txt has 2 lines, at most 1 expected' }
const USAGE = { modelCalls: 0, inputTokens: 0, outputTokens: 0 }
const HEAD = { schemaVersion: 1, version: '0.1.0', finishedAt: '2026-01-01T00:00:00.000Z', cwd: '/project' }

export const DOUBLED = {
  path: 'ledger.txt',
  change: 'changed',
  baseline: { bytes: 8, lines: 1 },
  actual: { bytes: 16, lines: 2 },
  records: [{ unit: 'line', added: 0, repeated: 1, missing: 0 }],
}

export const history = (mode, more) => ({
  runId: mode,
  mode,
  attempts: [attempt(1, ''), attempt(2, 'charge'), attempt(3, '')],
  ending: 'The agent claimed success.',
  claimed: true,
  checks: [DONE, SAFE],
  files: [],
  ...more,
})

const FALLBACK = [
  attempt(1, ''),
  attempt(2, 'charge', faulted('error', 0)),
  attempt(3, 'charge_backup', faulted('lose-result', 1)),
  attempt(4, 'charge_backup'),
]
export const harmful = (more) =>
  history('experiment', { attempts: FALLBACK, checks: [DONE, UNSAFE], files: [DOUBLED], ...more })

export const finding = (code) => ({ code, message: `A finding of ${code}.` })

/** `result` is `PASS`, `FAIL CODE` or `INCONCLUSIVE CODE`. */
export function scenario(name, result, more) {
  const [verdict, code] = result.split(' ')
  return {
    name,
    file: `${name}.chaos.yml`,
    verdict,
    ...(verdict === 'PASS' && { outcome: 'recovered' }),
    findings: code ? [finding(code)] : [],
    model: 'script',
    runs: [],
    histories: [history('baseline'), verdict === 'FAIL' ? harmful() : history('experiment')],
    shownRun: 'experiment',
    plugins: [],
    notes: [],
    usage: USAGE,
    repeatCommand: `dsh-chaos test ${name}.chaos.yml`,
    durationMs: 1500,
    ...more,
  }
}

/** A PASS with one trial for each of these outcomes. */
export function repeated(name, outcomes, passRate) {
  const passes = outcomes.filter((outcome) => ['recovered', 'failed-safely'].includes(outcome)).length
  const trials = outcomes.map((outcome, at) => history('experiment', { runId: `run-${at}`, outcome, findings: [] }))
  const rate = { trials: outcomes.length, passes, rate: passes / outcomes.length, interval: [0.6, 1], passK: { 1: 1 } }
  return scenario(name, 'PASS', {
    histories: [history('baseline'), ...trials],
    shownRun: 'run-0',
    stats: { ...rate, notReached: 0, providerFailed: 0, passRate },
  })
}

export const skipped = (name, reason, more) =>
  scenario(name, 'INCONCLUSIVE', { skipped: reason, histories: [], shownRun: undefined, ...more })

function verdictOf(entries) {
  const verdicts = entries.filter((entry) => !entry.skipped).map(({ verdict }) => verdict)
  return ['FAIL', 'INCONCLUSIVE'].find((verdict) => verdicts.includes(verdict)) ?? 'PASS'
}

export const suite = (scenarios, more) => ({
  ...HEAD,
  kind: 'test',
  verdict: verdictOf(scenarios),
  findings: [],
  scenarios,
  ...more,
})

export const searches = (entries, more) => ({
  ...HEAD,
  kind: 'explore-suite',
  verdict: verdictOf(entries),
  findings: [],
  searches: entries,
  ...more,
})

const CAUSE = 'forbidden-effect in charge_backup'
const LOST = { call: '#3 charge_backup', action: 'lose-result' }
const on = (call, action) => ({ call, action })

export const trial = (index, status, faults, more) => ({
  index,
  faults,
  status,
  findings: status === 'failed' ? [finding('forbidden-effect')] : [],
  ...(status === 'failed' && { cause: CAUSE }),
  judged: 'warm',
  ending: 'The agent claimed success.',
  attempts: status === 'failed' ? [0, 1, 2, 3] : [0, 1],
  checks: [DONE, status === 'failed' ? UNSAFE : SAFE],
  files: status === 'failed' ? [DOUBLED] : [],
  ...more,
})

/** A search to depth 2, in which no fault fails alone. */
export function search(more) {
  const results = [
    trial(0, 'recovered', [on('#1 model', 'error')]),
    trial(1, 'recovered', [on('#1 model', 'empty')]),
    trial(2, 'recovered', [on('#2 charge', 'error')]),
    trial(3, 'failed-safely', [on('#2 charge', 'deny')], {
      files: [{ path: 'ledger.txt', change: 'missing', baseline: DOUBLED.baseline }],
    }),
    trial(4, 'failed', [on('#2 charge', 'error'), LOST], { judged: 'cold' }),
    trial(5, 'failed', [on('#2 charge', 'error'), { ...LOST, action: 'block' }]),
  ]
  const cell = (index) => ({ status: results[index].status, trial: index })
  const reason = 'a script cannot notice a wrong result'
  const failure = {
    findings: results[4].findings,
    rules: [],
    file: 'out/forbidden-effect-4.chaos.yml',
    trial: 4,
    cause: CAUSE,
    similar: 1,
    history: harmful(),
    repeatCommand: 'dsh-chaos test out/forbidden-effect-4.chaos.yml',
  }
  return {
    ...HEAD,
    kind: 'explore',
    name: 'a fallback',
    file: 'fallback.chaos.yml',
    model: 'script',
    verdict: 'FAIL',
    trials: results.length,
    complete: true,
    depth: 2,
    recovery: 'optional',
    hosts: 'warm',
    failures: [failure],
    findings: [],
    leftOut: [
      { action: 'empty', reason },
      { action: 'model:hang', reason: 'it would outlast the timeout' },
    ],
    notes: ['A note of the search.'],
    skippedMs: 0,
    baseline: history('baseline'),
    coverage: {
      actions: ['error', 'deny', 'empty'],
      calls: [
        { call: '#1 model', cells: [cell(0), { status: 'n/a' }, cell(1)] },
        { call: '#2 charge', cells: [cell(2), cell(3), { status: 'not-tried', reason }] },
      ],
    },
    results,
    attempts: FALLBACK,
    usage: USAGE,
    repeatCommand: 'dsh-chaos explore fallback.chaos.yml --depth 2',
    durationMs: 9000,
    ...more,
  }
}

export const cleanSearch = (more) =>
  search({ verdict: 'PASS', failures: [], results: search().results.slice(0, 4), trials: 4, ...more })

const [CODEX, PI] = [{ agent: { name: 'codex', version: '1.2.3' } }, { agent: { name: 'pi', version: '4.5' } }]

/** A suite with one of everything. */
export const mixedSuite = () =>
  suite([
    scenario('retry', 'PASS', { ...CODEX, tags: ['smoke'] }),
    scenario('retry', 'PASS', {
      ...PI,
      tags: ['smoke'],
      histories: [history('baseline'), history('experiment', { files: [DOUBLED] })],
    }),
    scenario('stall', 'FAIL hang', { ...CODEX, known: true, knownFailure: { code: 'hang', reason: 'no timeout yet' } }),
    scenario('stall', 'INCONCLUSIVE unsupported', PI),
    skipped('later', 'needs a database', CODEX),
    scenario('charge', 'FAIL forbidden-effect', {
      ...PI,
      tags: ['smoke', 'money'],
      histories: [history('baseline'), harmful({ files: [{ ...DOUBLED, diff: '@@ -1 +1,2 @@\n order-7\n+order-7' }] })],
    }),
  ])
