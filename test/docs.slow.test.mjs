// Runs the commands and scenarios of each page, in order, in one folder. A block that starts with a file's name is
// that file. A command must exit with 0, unless its comment says `exits N`, and print each verdict and code that its
// comment names. A `text` block is what the commands before it printed, with `…` for whatever is left out.
import { existsSync, readdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { marked } from 'marked'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { FAIL_CODES } from '../packages/report-schema/dist/internal.js'
import { OFFLINE, realAgent } from './support/agents.mjs'
import { APPEND, assertValid, bash, BIN, chaos, exec, project, read, repo } from './support/cli.mjs'
import { diligent, withProvider } from './support/provider.mjs'

const SKILL = 'plugins/dsh-chaos/skills/dsh-chaos-test/SKILL.md'
const PAGES = [
  'README.md',
  'packages/cli/README.md',
  SKILL,
  ...readdirSync(repo('docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]
/** These would run this test again, take very long, or have a test of their own. */
const ELSEWHERE = /^(\.\/dev test|\.\/dev (bench|agents-table)|npm install --save-dev "git\+file)/

const asPattern = (text) => new RegExp(text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replace(/\s*…\s*/g, '[^]*'))

function wordsPromisedBy(line) {
  const [command, comment = ''] = line.split(/\s# /)
  const named = comment.match(new RegExp(`\\b(PASS|FAIL|INCONCLUSIVE|${FAIL_CODES.join('|')})\\b`, 'g')) ?? []
  const judges = /dsh-chaos (test|explore|merge)\b/.test(command) && !/>|--list/.test(command)
  return judges ? [{ 1: 'FAIL', 3: 'INCONCLUSIVE' }[/exits (\d)/.exec(comment)?.[1]] ?? 'PASS', ...named] : named
}

function tokensOf(page, type) {
  const found = []
  marked.walkTokens(marked.lexer(read(repo(page))), (token) => void (token.type === type && found.push(token)))
  return found
}

test.each(PAGES)('the commands in %s work', (page) =>
  withProvider(diligent([bash(APPEND)]), async (provider) => {
    const cwd = project({ 'package.json': '{"private": true}' })
    const codex =
      ['README.md', 'docs/agents.md'].includes(page) &&
      `env PATH="${(await realAgent('codex')).env.PATH}" ${OFFLINE.join(' ')}`
    const bin = project({
      'dsh-chaos': `#!/bin/sh\nexec ${codex || ''} "${process.execPath}" "${BIN}" "$@"`,
      dsh: `#!/bin/sh\nexec ${JSON.parse(process.env.TESTS_DSH)
        .map((word) => `"${word}"`)
        .join(' ')} "$@"`,
    })
    const env = { ...provider.env, PATH: `${bin}:${process.env.PATH}`, CHECKOUT: repo(), DSH_HOME: project() }
    const blocks = tokensOf(page, 'code')
    const commands = blocks
      .filter(({ lang }) => lang === 'sh')
      .map(({ text }) => text)
      .join('\n')
    let printed = ''
    for (const { lang, text } of blocks) {
      expect(printed).toMatch(lang === 'text' && printed ? asPattern(text) : '')
      printed = ''
      const file = /^(?:#|\/\/) ([\w.-]+\.(?:yml|mjs))\n/.exec(text)?.[1]
      if (file) project({ [file]: text }, cwd)
      if (file?.endsWith('.chaos.yml')) assertValid('scenario', parse(text))
      expect(!file?.endsWith('.yml') || commands.includes(file), `no command runs ${file}`).toBe(true)
      for (const line of lang === 'sh' ? text.split('\n').filter((command) => !ELSEWHERE.test(command)) : []) {
        // The skill must not land in the real home. npm needs that home for its settings.
        const home = line.includes('--codex') && { HOME: cwd }
        const { code, stdout, stderr } = await exec(['bash', '-c', line.replace(/^\.\/dev/, '"$CHECKOUT/dev"')], {
          cwd,
          env: { ...env, ...home },
        })
        expect(code, `${line}\n${stdout}${stderr}`).toBe(Number(/# exits (\d)/.exec(line)?.[1] ?? 0))
        for (const word of wordsPromisedBy(line)) expect(stdout, line).toContain(word)
        printed += stdout
      }
    }
  }),
)

test('every key, action, code, command and flag is documented', async () => {
  const manual = PAGES.map((page) => read(repo(page))).join('\n')
  const { properties } = JSON.parse(read(repo('schemas/chaos-scenario.schema.json')))
  const rule = properties.rules.items.properties
  const commands = (await chaos(['--help'])).stdout.match(/(?<=^ {2}dsh-chaos )\w+/gm)
  const helps = await Promise.all(commands.map(async (name) => (await chaos([name, '--help'])).stdout))
  const words = [
    ...[properties, properties.expect.properties, rule].flatMap(Object.keys).filter((key) => key !== '$schema'),
    ...rule.action.enum,
    ...FAIL_CODES,
    ...commands,
  ]
  const flags = new Set(helps.join().match(/(?<=^ {2})--[\w-]+/gm))
  expect([
    ...words.filter((word) => !new RegExp(`\`(dsh-chaos )?${word}\\b`).test(manual)),
    ...[...flags].filter((flag) => !manual.includes(flag)),
  ]).toEqual([])
})

test('every link leads somewhere', () => {
  const links = PAGES.flatMap((page) =>
    [...tokensOf(page, 'link'), ...tokensOf(page, 'image')]
      .filter(({ href }) => !href.startsWith('https://'))
      .map(({ href }) => repo(dirname(page), href.split('#')[0])),
  )
  expect(links.filter((path) => !existsSync(path))).toEqual([])
})

test('the marketplace leads to a Codex plugin with its required keys, and to its skill', () => {
  const [{ name, source }] = JSON.parse(read(repo('.agents/plugins/marketplace.json'))).plugins
  const manifest = JSON.parse(read(repo(source.path, '.codex-plugin/plugin.json')))
  const text = expect.stringMatching(/\S/)
  expect(manifest).toMatchObject({
    name,
    version: expect.stringMatching(/^\d+\.\d+\.\d+$/),
    description: text,
    author: { name: text },
    interface: {
      displayName: text,
      shortDescription: text,
      longDescription: text,
      developerName: text,
      category: text,
      capabilities: expect.any(Array),
      defaultPrompt: [text],
    },
  })
  expect(parse(read(repo(source.path, manifest.skills, 'dsh-chaos-test/SKILL.md')).split('---')[1])).toEqual({
    name: 'dsh-chaos-test',
    description: text,
  })
})
