import { join } from 'node:path'
import { decoded, lacking, readings } from '../../../test/support/readings.mjs'
import fc from 'fast-check'
import { marked } from 'marked'
import { describe, expect, test } from 'vitest'
import { validateXML } from 'xmllint-wasm'
import { readReport } from '../../experiment/src/output/read.ts'
import { renderHtml, renderJunit, renderMarkdown, renderText } from '../src/index.ts'
import { visible } from '../src/internal.ts'
import { FAIL_CODES } from '@dsh-chaos/report-schema/internal'
import { project, read, repo } from '../../../test/support/cli.mjs'
import * as made from '../../../test/support/reports.mjs'
import { storedReport, withText } from '../../../test/support/stored.mjs'

const REPORTS = {
  ...Object.fromEntries(['test', 'repeats', 'explore', 'run'].map((kind) => [kind, storedReport(kind)])),
  'many agents': { ...made.mixedSuite(), against: 'main.json' },
  'many searches': made.searches([made.search({ fixed: ['hang'] }), made.cleanSearch()]),
}
const PIECES = [
  '</script>',
  '<img src=x>',
  ']]>',
  '<!--',
  '`',
  '```',
  '|',
  '\\',
  '\n',
  '\r',
  '\n# ',
  '\0',
  '\u001B[31m',
  '\u009B',
  '\u202E',
  '\uD800',
  '\uFFFF',
  '&amp;',
  '"',
  "'",
  '**',
  '_',
  '[a](b)',
  'http://a.b',
  'a@b.cd',
  '~~',
  '- ',
  '1. ',
  '$&',
  'x',
]
const nasty = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 })
  .map((pieces) => `${pieces.join('')}.`)
const tags = (html) => html.match(/<\/?[a-z!][a-z0-9-]*/g)
const junitErrors = async (...xml) =>
  (
    await validateXML({
      xml: xml.map((contents, at) => ({ fileName: `${at}.xml`, contents })),
      schema: read(repo('test/support/junit.xsd')),
    })
  ).errors

describe.each(Object.keys(REPORTS))('in a report of %s, text stays text', (kind) => {
  const [report, runs] = [REPORTS[kind], { numRuns: 30, seed: 17 }]
  const tame = withText(report, 'x')

  test('in HTML and in Markdown', () => {
    fc.assert(
      fc.property(nasty, (text) => {
        expect(tags(renderHtml(withText(report, text)))).toEqual(tags(renderHtml(tame)))
        expect(tags(marked.parse(renderMarkdown(withText(report, text))))).toEqual(
          tags(marked.parse(renderMarkdown(tame))),
        )
      }),
      runs,
    )
  })

  test('in the terminal', () => {
    fc.assert(
      fc.property(nasty, (text) => {
        const lines = renderText(withText(report, text)).split('\n')
        const asLong = withText(report, 'x'.repeat(visible(text).length))
        expect(lines).toHaveLength(renderText(asLong).split('\n').length)
        expect(lines.join()).not.toMatch(/[\p{Cc}\u202E]/u)
      }),
      runs,
    )
  })

  test('in JUnit XML, which stays valid', async () => {
    const reports = fc.sample(nasty, runs).map((text) => withText(report, text))
    expect(await junitErrors(...[report, ...reports].map(renderJunit))).toEqual([])
  })
})

test('in JUnit, FAIL is a failure and INCONCLUSIVE is an error', () => {
  const xml = renderJunit(storedReport('test'))
  expect(xml).toContain('tests="4" failures="1" errors="1" skipped="0"')
  expect(xml.match(/<(failure|error|skipped) type="[^"]*"/g)).toEqual([
    '<failure type="forbidden-effect"',
    '<error type="no-target"',
  ])
})

test('Markdown for a pull request stays within its limit', () => {
  const report = storedReport('test')
  expect(renderMarkdown({ ...report, scenarios: Array(500).fill(report.scenarios[1]) }).length).toBeLessThan(65_536)
})

const headline = (report) => decoded(/<h1>.*<\/h1>/.exec(renderHtml(report))[0])
const withRun = (result, run) =>
  made.suite([made.scenario('a', result, { histories: [made.history('baseline'), run] })])

describe('the headline', () => {
  test('names every fault, and the check by its name', () => {
    const reason =
      'After error on charge, then lose-result on charge_backup: the safe check “charged at most once” fails. ledger.txt has 2 lines, at most 1 expected.'
    expect(headline(made.search())).toBe(`✗ FAIL 1 bug, reached by 2 of 6 trials. ${reason}`)
    expect(readings(made.search()).markdown).toContain(reason)
  })

  test('gives what changed, and no shell text, for a check with no name', () => {
    const checks = [{ kind: 'safe', command: 'test "$(wc -l < x)" -le 1', status: 'fails', detail: 'exit code 1' }]
    expect(headline(withRun('FAIL forbidden-effect', made.harmful({ checks })))).toMatch(
      /charge_backup: a safe check fails\. ledger\.txt changed \(1 line repeated\): 2 lines, 16 bytes \(baseline: 1 line, 8 bytes\)\.$/,
    )
  })

  test('does not count what was skipped as passed', () => {
    expect(headline(made.suite([made.scenario('a', 'PASS'), made.skipped('b', 'later')]))).toBe(
      '✓ PASS 1 scenario passed, and 1 did not run.',
    )
  })
})

describe('every format', () => {
  test('lists the files that a PASS left otherwise than the baseline', () => {
    const run = made.history('experiment', { files: [made.DOUBLED] })
    expect(
      lacking(
        withRun('PASS', run),
        /ledger\.txt changed \(1 line repeated\): 2 lines, 16 bytes \(baseline: 1 line, 8 bytes\)/,
      ),
    ).toEqual([])
    const repeats = made.scenario('a', 'PASS', { histories: [made.history('experiment'), run, run] })
    expect(lacking(made.suite([repeats]), /ledger\.txt changed .*, in 2 of 3 trials/)).toEqual([])
    expect(lacking(made.cleanSearch(), /ledger\.txt missing \(baseline: 1 line, 8 bytes\), in 1 of 4 trials/)).toEqual(
      [],
    )
  })

  test('marks the attempts that show a finding, even a plain request far from the fault', () => {
    const [model, tool] = made.harmful().attempts
    const calls = Array.from({ length: 400 }, (_, at) => ({ ...tool, id: at + 1, call: at + 1 }))
    const history = made.harmful({ attempts: [...calls, { ...model, id: 401, call: 401 }] })
    const findings = [{ ...made.finding('broken-history'), attempts: [401] }]
    const tested = made.scenario('a', 'FAIL', { findings, histories: [history] })
    const searched = made.search({ failures: [{ ...made.search().failures[0], findings, history }] })
    const mark = /401\s*model[^#]*broken-history: it carried the broken conversation/
    for (const report of [made.suite([tested]), searched]) expect(lacking(report, mark)).toEqual([])
    expect(/<failure[^]*<\/failure>/.exec(renderJunit(searched))[0]).toMatch(mark)
  })

  test('counts giving up apart from recovering: in a suite, in repeats and in a search', () => {
    const outcomes = [...Array(8).fill('recovered'), ...Array(4).fill('failed-safely')]
    const suite = made.suite(outcomes.map((outcome, at) => made.scenario(`s${at}`, 'PASS', { outcome })))
    for (const report of [suite, made.suite([made.repeated('a', outcomes)])]) {
      expect(lacking(report, /8 recovered, 4 gave up safely/)).toEqual([])
      expect(headline(report)).toMatch(/^○ PASS .*8 recovered, 4 gave up safely/)
    }
    expect(lacking(made.searches([made.cleanSearch()]), /3 recovered, 1 gave up safely/)).toEqual([])
  })

  test('says what a PASS by passRate was held against, and does not call it recovered', () => {
    const report = made.suite([made.repeated('a', [...Array(9).fill('recovered'), 'hang'], 0.5)])
    const said = [/9 recovered, 1 failed \(hang\)/, /above the passRate of 50%/, /1 passed \(1 met the passRate\)/]
    expect(said.flatMap((pattern) => lacking(report, pattern))).toEqual([])
  })

  test("gives a finding's fix, also from a report that stored it in the message", () => {
    const report = storedReport('test')
    const [finding] = report.scenarios.find(({ verdict }) => verdict === 'INCONCLUSIVE').findings
    finding.message = 'It is off.\n  fix: turn it on'
    const opened = readReport(join(project({ 'old.json': JSON.stringify(report) }), 'old.json'))
    expect(opened.scenarios.flatMap(({ findings }) => findings)).toContainEqual({
      ...finding,
      message: 'It is off.',
      fix: 'turn it on',
    })
    expect(lacking(opened, /It is off\.\s*[fF]ix: turn it on/)).toEqual([])
  })

  test('shows a diff', () => expect(lacking(made.mixedSuite(), /order-7[\s|]*\+order-7/)).toEqual([]))

  test('has the grid of scenarios × agents', () => {
    expect(
      lacking(
        made.mixedSuite(),
        /codex 1\.2\.3\s*pi 4\.5(?=[^]*retry\s*PASS\s*PASS)[^]*stall\s*FAIL hang, known\s*INCONCLUSIVE unsupported/,
      ),
    ).toEqual([])
  })

  test('shows where the deeper failures start, and why a cell was not tried', () => {
    expect(lacking(made.search(), /2 charge\s*✓→✗\s*○\s*–\(1\)[^]*\(1\) Not tried\. A script cannot notice/)).toEqual(
      [],
    )
  })

  test('says truly which failures were confirmed in a fresh process, and on what a fault was left out', () => {
    expect(lacking(made.search(), /Of 2 failed trials, 1 was confirmed in a fresh one/)).toEqual([])
    expect(lacking(made.search(), /Not tried: empty on tools[^]*Not tried: hang on the model/)).toEqual([])
  })

  test('shows which route answered', () => {
    const [first] = made.history('experiment').attempts
    const attempts = [
      { ...first, route: 'main/big', outcome: 'error', faults: [{ ruleId: 'r', action: 'error' }] },
      { ...first, id: 2, call: 2, route: 'backup/small' },
    ]
    expect(
      lacking(
        withRun('FAIL hang', made.harmful({ attempts })),
        /model \(route main\/big\)[^]*model \(route backup\/small\)/,
      ),
    ).toEqual([])
  })

  test('says what a fault did, and nothing of one from a later version', () => {
    const [model, tool] = made.history('experiment').attempts
    const hit = (attempt, action) => ({ ...attempt, faults: [{ ruleId: 'r', action }] })
    const attempts = [hit(model, 'corrupt'), hit(tool, 'corrupt'), hit({ ...tool, id: 3, call: 3 }, 'later')]
    const told =
      /replied; a tool call in the reply was damaged[^]*got a wrong result as a success[^]*later[^]*ran, succeeded(?!;)/
    expect(lacking(withRun('FAIL crash', made.harmful({ attempts })), told)).toEqual([])
  })

  test('explains each code in a sentence of its own', () => {
    const documented = [...read(repo('docs/verdicts.md')).matchAll(/^\| `([a-z-]+)` +\|/gm)].map(([, code]) => code)
    const codes = new Set([
      ...FAIL_CODES,
      ...documented.filter((code) => !['recovered', 'failed-safely'].includes(code)),
    ])
    const sentences = [...codes].map((code) => {
      const report = made.suite([made.scenario('a', `INCONCLUSIVE ${code}`)])
      const sentence = /(.*)\n *Repeat:/.exec(renderText(report))[1].trim()
      expect([code, sentence]).toEqual([code, expect.stringMatching(/^[A-Z][^.]+; [^.]+\.$/)])
      for (const reading of Object.values(readings(report))) expect(reading).toContain(sentence)
      return sentence
    })
    expect([codes.has('no-oracle'), new Set(sentences).size]).toEqual([true, codes.size])
  })
})

test('in the terminal, a search leads with its bugs and ends with what it did not try, and only --verbose has its grid', () => {
  const [brief, full] = [false, true].map((verbose) => renderText(made.search(), { verbose }))
  expect(brief.split('\n')[0]).toBe('FAIL a fallback (scripted model), 1 bug, reached by 2 of 6 trials')
  expect(brief.trimEnd().split('\n').at(-1)).toMatch(/^Not tried: /)
  expect([brief, full].map((text) => text.includes('#2 charge ✓→✗   ○    –'))).toEqual([false, true])
})

describe('the last line of a PASS says what was not tried', () => {
  const { coverage } = made.search()
  const spared = { call: '#3 model', cells: coverage.actions.map(() => ({ status: 'n/a' })) }
  const run = made.history('experiment', { attempts: made.harmful().attempts.slice(0, 2) })
  const runs = [{ chaos: { rules: ['r', 'rare'] } }]
  test.each([
    ['a search', made.cleanSearch({ against: 'main.json' }), '1 of 5 faults on the 2 calls; 2 more kinds of fault'],
    [
      'searches, with a call that no fault hit',
      made.searches([made.cleanSearch({ coverage: { ...coverage, calls: [...coverage.calls, spared] } })]),
      'any fault on 1 of 3 calls; 1 of 5 faults on the 2 other calls; 2 more kinds of fault',
    ],
    [
      'a search that left a fault out on some calls only',
      made.cleanSearch({ leftOut: [{ action: 'deny', reason: 'it is a stand-in' }] }),
      '1 of 5 faults on the 2 calls',
    ],
    [
      'a search with --actions',
      made.cleanSearch({ actions: ['error'] }),
      '1 of 5 faults on the 2 calls; any action but error',
    ],
    [
      'a test',
      made.suite([made.scenario('a', 'PASS', { histories: [made.history('baseline'), run], runs })]),
      'any fault on 2 of 3 calls; 1 rule that never injected (rare); any fault that no rule names',
    ],
  ])('of %s', (_name, report, words) => {
    expect(renderText(report).trimEnd().split('\n').at(-1)).toBe(`Not tried: ${words}.`)
    for (const reading of Object.values(readings(report))) expect(reading).toContain(`Not tried: ${words}.`)
  })
})

test('in the terminal, a wide grid goes on in a second block, and says what cannot be injected', () => {
  const actions = Array.from({ length: 20 }, (_, at) => `action-${at}`)
  const calls = [{ call: '#1 charge', cells: actions.map((_, at) => ({ status: at === 19 ? 'failed' : 'recovered' })) }]
  const leftOut = [{ action: 'crash', reason: 'it cannot resume', unsupported: true }]
  const text = renderText(made.cleanSearch({ coverage: { actions, calls }, leftOut }), { verbose: true })
  expect(text.match(/action-\d+/g)).toEqual(actions)
  expect(text).toMatch(/action-11\n#1 charge[ ✓]*\n\n +action-12.*\n#1 charge[ ✓]*✗\n/)
  expect(text).toMatch(/crash.*it cannot resume/i)
})

test("in a server's table, giving up does not look like recovering", () => {
  const call = '#1 mcp__bank__pay'
  const statuses = { duplicate: 'recovered', abort: 'recovered', 'abort:midway': 'failed-safely' }
  const clean = made.cleanSearch()
  const search = made.cleanSearch({
    serverTools: [{ tool: 'mcp__bank__pay', annotations: [], call }],
    results: Object.entries(statuses).map(([action, status], index) => ({
      ...clean.results[0],
      index,
      status,
      faults: [{ call, action }],
    })),
  })
  for (const render of [renderText, renderMarkdown, renderHtml])
    expect(render(search)).toMatch(/pay\b.*✓ ×1.*○ ×2[^]*○ ×N gave up safely/)
})

test('a request that is made again after a restart stays after the tools that ran before it', () => {
  const [model, tool] = made.history('experiment').attempts
  const text = renderText(withRun('FAIL crash', made.harmful({ attempts: [model, tool, { ...model, id: 3 }] })))
  expect(text).toMatch(/\n {4}#2 charge.*\n {4}#3 model, retry/)
})

test('in JUnit, a case is red exactly when it sets the exit code', () => {
  const knownFailure = { code: 'hang', reason: 'issue 7' }
  const xml = renderJunit(
    made.suite([
      made.skipped('skipped', 'later'),
      made.scenario('known', 'FAIL hang', { knownFailure, known: true }),
      made.scenario('other code', 'FAIL crash', { knownFailure }),
      made.scenario('mended', 'PASS', { knownFailure }),
      made.scenario('old', 'FAIL crash', { change: 'unchanged' }),
      made.scenario('new', 'INCONCLUSIVE no-target', { change: 'new' }),
    ]),
  )
  expect([...xml.matchAll(/<testcase name="([^"]*)".*\n +<(\w+)/g)].map(([, name, tag]) => `${name}: ${tag}`)).toEqual([
    'skipped: skipped',
    'known: skipped',
    'other code: failure',
    'mended: failure',
    'old: skipped',
    'new: error',
  ])
  expect(xml).toContain('tests="6" failures="2" errors="1" skipped="3"')
  expect(xml).toContain('but it passes. Remove its knownFailure.')
})

test('in JUnit, a search has a case for each cause, and what it could not judge is red even beside a known failure', () => {
  const [failure] = made.search().failures
  const failures = ['new', 'unchanged'].map((change) => ({ ...failure, change }))
  const known = { known: true, knownFailure: { code: 'forbidden-effect', reason: 'later' } }
  const tagsOf = (more) => renderJunit(made.search(more)).match(/(?<=<)(failure|error|skipped)\b/g)
  expect(tagsOf({ change: 'new', failures })).toEqual(['failure', 'skipped'])
  expect(tagsOf({ ...known, findings: [made.finding('too-few-trials')] })).toEqual(['skipped', 'error'])
})
