import fc from 'fast-check'
import { marked } from 'marked'
import { describe, expect, test } from 'vitest'
import { validateXML } from 'xmllint-wasm'
import { renderHtml, renderJunit, renderMarkdown, renderText } from '../packages/render/dist/index.js'
import { assertValid, chaos, project, read, repo } from './support/cli.mjs'
import { stored, storedReport, withText } from './support/stored.mjs'

const KINDS = ['test', 'repeats', 'explore', 'run']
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

describe.each(KINDS)('in a report of %s, text stays text', (kind) => {
  const [report, runs] = [storedReport(kind), { numRuns: 60 }]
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
        expect(lines).toHaveLength(renderText(tame).split('\n').length)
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

describe('files of format version 1 still open', () => {
  test.each(KINDS)('a report of %s, in every format', async (kind) => {
    const report = storedReport(kind)
    assertValid(report.kind ?? 'run', report)
    for (const [format, render] of Object.entries({ markdown: renderMarkdown, html: renderHtml, junit: renderJunit })) {
      expect(await chaos(['report', stored(`${kind}.json`), '--format', format])).toMatchObject({
        code: 0,
        stdout: render(report),
      })
    }
  })

  test('a scenario, a patch and a script', async () => {
    expect((await chaos(['test', stored('scenario.yml'), '--json'])).json.verdict).toBe('PASS')
    const { json } = await chaos([
      'run',
      '--json',
      '--mode',
      'experiment',
      '--patch',
      stored('patch.yml'),
      '--script',
      stored('patch.script.yml'),
      '--task',
      'x',
    ])
    expect(json.chaos.decisions).toEqual(storedReport('run').chaos.decisions)
  })
})

test.each([
  ['cut short', (text) => text.slice(0, 500), 2, 'damaged or cut short'],
  ['from a newer version', (text) => text.replace('"schemaVersion":1', '"schemaVersion":2'), 2, 'newer version'],
  ['missing a field', (text) => text.replace('"findings"', '"x"'), 2, 'findings is missing'],
  [
    'with a field and a code that we do not know',
    (text) => text.replace('{', '{"later":1,').replaceAll('no-target', 'later'),
    0,
    'later',
  ],
])('a report that is %s', async (_name, change, exitCode, words) => {
  const { code, stdout, stderr } = await chaos(['report', 'r.json'], {
    cwd: project({ 'r.json': change(JSON.stringify(storedReport('test'))) }),
  })
  expect([code, stdout + stderr]).toEqual([exitCode, expect.stringContaining(words)])
})
