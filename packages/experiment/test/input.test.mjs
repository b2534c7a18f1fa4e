import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { readPatch } from '../../dsh/src/patch/read-patch.ts'
import { readScenarios } from '../src/backends.ts'
import { project } from '../../../test/support/cli.mjs'

const CLEAN = `task: Record café.
seed: '007'
model:
  script:
    - { call: bash, args: { command: 'true' } }
rules:
  - id: r
    tool: bash
    action: lose-result
    probability: 0.5
    maxInjections: 2
expect:
  once: [bash]
timeout: 120s
`
const scenarioIn = (content) => readScenarios(join(project({ 's.chaos.yml': content }), 's.chaos.yml'))[0]
const specOf = (content) => scenarioIn(content).spec
const SAVED = {
  'a byte-order mark': (text) => `\uFEFF${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'UTF-16, big-endian': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  'markers and comments': (text) => `# note\n---\n${text}# end\n---\n`,
}

describe('a file as people save it gives the same result', () => {
  test.each(Object.entries(SAVED))('with %s', (_name, save) => {
    expect(specOf(save(CLEAN))).toEqual(specOf(CLEAN))
    expect(readPatch(join(project({ p: save('- id: a\n  config: { b: é }\n') }), 'p')).entries).toEqual([
      { id: 'a', config: { b: 'é' } },
    ])
  })

  test.each([
    ['lose-result', 'LOSE_Result'],
    ['0.5', '"0.5"'],
    ["'007'", '007'],
    ['120s', '2m'],
    ['120s', '120000ms'],
    ['[bash]', 'bash'],
    ['  - id: r', '    id: r'],
    ['    tool: bash', '    <<: { tool: bash }'],
    [/call: bash([^]*)tool: bash/, 'call: &shell bash$1tool: *shell'],
  ])('with %s typed as %s', (clean, typed) => {
    expect(specOf(CLEAN.replace(clean, typed))).toEqual(specOf(CLEAN))
  })

  test('as JSON, and with a seed that looks like a date', () => {
    expect(specOf(JSON.stringify(specOf(CLEAN), null, '\t'))).toEqual(specOf(CLEAN))
    expect(specOf(CLEAN.replace("'007'", '2026-01-01')).seed).toBe('2026-01-01')
  })
})

describe('bad input is refused with the place and the fix', () => {
  const bomb = Array.from({ length: 9 }, (_, at) => `a${at + 1}: &a${at + 1} [${`*a${at},`.repeat(9)}]`).join('\n')
  test.each([
    ['YAML that does not parse', CLEAN.replace('[bash]', '[bash'), /:1[34]: this is not valid YAML/],
    ['a tab', CLEAN.replace('    tool', '\ttool'), /:8: [^]*not tabs/],
    ['a no-break space that breaks the YAML', CLEAN.replace('task: ', 'task:\u00A0'), /:\d: [^]*no-break space/],
    [
      'a no-break space that YAML would take into a key',
      `${CLEAN}plugins: [{ path: ., config: { attempts:\u00A03 } }]\n`,
      /:15: .*no-break space/,
    ],
    ['an unknown key', CLEAN.replace('expect', 'expcet'), /:12: [^]*did you mean "expect"/],
    ['a duplicate key', `${CLEAN}task: Again.\n`, /:15: "task" is a duplicate key/],
    ['probability: 30', CLEAN.replace('0.5', '30'), /:10: rules\[0\]\.probability is 30[^]*0\.3/],
    ['passRate: 0', CLEAN.replace('  once', '  passRate: 0\n  once'), /:13: .*is 0, and must be above that/],
    ['passRate: 1', CLEAN.replace('  once', '  passRate: 1\n  once'), /:13: .*is 1, and must be below that/],
    ['a bad regex', CLEAN.replace('  once', '  answer: (\n  once'), /:13: .*not a valid regex/],
    [
      'a duplicate id',
      CLEAN.replace('expect:', '  - { id: r, tool: a, action: deny }\nexpect:'),
      /:12: .*"r" is a duplicate/,
    ],
    ['a missing plugin', `${CLEAN}plugins: [./no.mjs]\n`, /:15: .*no\.mjs does not exist/],
    ['a missing workspace', `${CLEAN}workspace: no\n`, /:15: no does not exist/],
    [
      'a `!` that YAML would drop from a check',
      CLEAN.replace('  once', '  safe: ! grep x y\n  once'),
      /:13: [^]*single quotes/,
    ],
    [
      'a key that DSH would run as code',
      `${CLEAN}plugins: [{ path: ., config: { __jsExpr: x } }]\n`,
      /:15: DSH would run/,
    ],
    ['an unknown agent', `${CLEAN}agent: codx\n`, /:15: [^]*did you mean "codex"/],
    ['a plugin for another agent', `${CLEAN}agent: direct\nplugins: [./p.mjs]\n`, /:16: plugins is for DSH alone/],
    ['a server with no command', `${CLEAN}mcp: { shop: { env: { A: b } } }\n`, /:15: .*one of `command` and `url`/],
    ['a file check that says nothing', CLEAN.replace('  once', '  safe: { file: a }\n  once'), /:13: .*says nothing/],
    ['a misspelt key of a check', CLEAN.replace('  once', '  safe: { file: a, line: 1 }\n  once'), /:13: [^]*"lines"/],
    ['more turns than steps', CLEAN.replace('Record café.', '[a, b]'), /:4: .*1 of the task's 2 turns/],
    ['UTF-16 with no byte-order mark', Buffer.from(CLEAN, 'utf16le'), /:1: the encoding/],
    ['Latin-1', Buffer.from(CLEAN, 'latin1'), /:1: the encoding/],
    ['16 MiB', CLEAN + '#'.repeat(16 * 1024 * 1024), /16 MiB/],
    [
      '10,001 rules',
      `task: x\nrules:\n${Array.from({ length: 10_001 }, (_, id) => `- {id: r${id}, tool: a, action: deny}\n`).join('')}`,
      /10,000/,
    ],
    ['nesting 101 deep', `task: ${'['.repeat(100)}${']'.repeat(100)}`, /100 deep/],
    ['nesting without end', `task: ${'['.repeat(1e6)}`, /100 deep/],
    ['an alias bomb', `a0: &a0 [x]\n${bomb}`, /aliases expand/],
  ])('%s', (_name, content, message) => {
    const load = () => scenarioIn(content)
    expect(load).toThrow(
      expect.objectContaining({ name: 'InputError', message: expect.stringMatching(/s\.chaos\.yml.*\n {2}fix: .*$/) }),
    )
    expect(load).toThrow(message)
  })
})
