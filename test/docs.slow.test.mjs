// Runs the commands and scenarios of each page, in order, in one folder. A block is a file if it starts with that
// file's name, or follows "Save this as `NAME`:". A `diff` block edits one. A command must exit with 0, unless its
// comment says `exits N`, and print each verdict and code that its comment names. A `text` block is what the commands
// before it printed, with `…` for whatever is left out. The guides install the CLI's tarball, as their readers do.
import { cpSync, existsSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { marked } from 'marked'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { FAIL_CODES } from '../packages/report-schema/dist/internal.js'
import { OFFLINE, realAgent } from './support/agents.mjs'
import { APPEND, assertValid, bash, BIN, chaos, exec, project, read, repo } from './support/cli.mjs'
import { diligent, withProvider } from './support/provider.mjs'

const SKILL = 'plugins/dsh-chaos/skills/dsh-chaos-test/SKILL.md'
const pagesIn = (folder) =>
  readdirSync(repo(folder)).flatMap((name) => (name.endsWith('.md') ? `${folder}/${name}` : []))
const GUIDES = pagesIn('docs/guides')
const PAGES = ['README.md', 'packages/cli/README.md', SKILL, ...GUIDES, ...pagesIn('docs')]
const AGENT_OF = { 'docs/agents.md': 'codex', 'docs/guides/coding-agent.md': 'claude' }
const WORKFLOW = '.github/workflows/chaos.yml'
/** These would run this test again, take very long, or have a test of their own. */
const ELSEWHERE = /^(\.\/dev test|\.\/dev (bench|agents-table|servers-table)|npm install --save-dev "git\+file)/

/** The first part of a quotation that the output lacks, at its place. */
function misquoted(quotation, output) {
  let from = 0
  return quotation.split(/\s*…\s*/).find((part) => {
    const at = output.indexOf(part, from)
    from = at + part.length
    return at < 0
  })
}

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

/** Each block of code, with the `file` that it is, if any. */
function blocksOf(page) {
  const tokens = marked.lexer(read(repo(page))).filter(({ type }) => type !== 'space')
  return tokens.flatMap(({ type, lang, text }, at) => {
    if (type !== 'code') return []
    const named =
      /^(?:#|\/\/) ([\w./-]+\.(?:yml|mjs))\n/.exec(text) ?? /Save this as `(\S+)`:$/.exec(tokens[at - 1].text)
    return { lang, text, file: named?.[1] }
  })
}

function applyDiff(diff, cwd) {
  const [header, ...lines] = diff.split('\n')
  const file = header.replace('--- ', '')
  const [before, after] = ['-', '+'].map((sign) =>
    lines.flatMap((line) => (line.startsWith(sign) ? `${line.slice(1)}\n` : [])).join(''),
  )
  const parts = read(cwd, file).split(before)
  expect(parts, `${file} must hold once:\n${before}`).toHaveLength(2)
  project({ [file]: parts.join(after) }, cwd)
}

/** A job's searches are long, so only their flags and scenarios are checked. */
const commandsOfJob = (workflow) =>
  parse(workflow).jobs.chaos.steps.flatMap(({ run }) => (run?.startsWith('npx dsh-chaos') ? `${run} --list` : []))

let tarballs

/** Gives a function that runs one line of this page in `cwd`, checks its exit code, and returns what it printed. */
async function shellFor(page, cwd, provider) {
  const agent = page in AGENT_OF ? await realAgent(AGENT_OF[page]) : undefined
  const dsh = JSON.parse(process.env.TESTS_DSH).map((word) => `"${word}"`)
  const bin = project({
    dsh: `#!/bin/sh\nexec ${dsh.join(' ')} "$@"`,
    ...(!GUIDES.includes(page) && { 'dsh-chaos': `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"` }),
  })
  const env = {
    ...provider.env,
    PATH: `${bin}:${agent?.env.PATH ?? process.env.PATH}`,
    CHECKOUT: repo(),
    DSH_HOME: project(),
    // If the install went wrong, npx must not fetch some other package of that name.
    npm_config_yes: 'false',
  }
  return async (line) => {
    const packTo = /^"\$CHECKOUT\/dev" pack (\w+)$/.exec(line)?.[1]
    if (packTo && tarballs) {
      cpSync(tarballs, join(cwd, packTo), { recursive: true })
      return ''
    }
    const offline = agent && /^(npx )?dsh-chaos /.test(line) ? OFFLINE : []
    // The skill must not land in the real home. npm needs that home for its settings.
    const home = line.includes('--codex') && { HOME: cwd }
    const command = [...offline, 'bash', '-c', line.replace(/^\.\/dev/, '"$CHECKOUT/dev"')]
    const { code, stdout, stderr } = await exec(command, { cwd, env: { ...env, ...home } })
    expect(code, `${line}\n${stdout}${stderr}`).toBe(Number(/# exits (\d)/.exec(line)?.[1] ?? 0))
    for (const word of wordsPromisedBy(line)) expect(stdout, line).toContain(word)
    if (packTo) tarballs = join(cwd, packTo)
    return stdout
  }
}

const WALKS = [
  ...PAGES.map((page) => [page, '', (line) => line]),
  ...GUIDES.map((page) => [page, ' with no sandbox too', withNoSandbox]),
]

test.each(WALKS)('the commands in %s work%s', (page, _how, adapt) =>
  withProvider(diligent([bash(APPEND)]), async (provider) => {
    const isGuide = GUIDES.includes(page)
    const cwd = project(isGuide ? {} : { 'package.json': '{"private": true}' })
    const run = await shellFor(page, cwd, provider)
    const blocks = blocksOf(page)
    const commands = blocks.flatMap(({ lang, text }) => (lang === 'sh' ? text : [])).join('\n')
    let printed = ''
    // A reader with no sandbox skips ahead to it.
    for (const { text, file } of blocks) if (file === 'by-hand.chaos.yml') project({ [file]: `${text}\n` }, cwd)
    for (const { lang, text, file } of blocks) {
      const quotation = lang === 'text' && (printed || isGuide) ? text : ''
      expect(misquoted(quotation, printed), printed).toBeUndefined()
      printed = ''
      if (file) project({ [file]: `${text}\n` }, cwd)
      if (file?.endsWith('.chaos.yml')) assertValid('scenario', parse(text))
      if (file === WORKFLOW) for (const line of commandsOfJob(text)) await run(line)
      const isUnused = file?.endsWith('.yml') && file !== WORKFLOW && !commands.includes(file)
      expect(isUnused, `no command runs ${file}`).toBeFalsy()
      if (lang === 'diff') applyDiff(text, cwd)
      for (const line of lang === 'sh' ? text.split('\n').map(adapt) : [])
        if (!ELSEWHERE.test(line)) printed += await run(line)
    }
  }),
)

/** As the guides say to do it. */
function withNoSandbox(line) {
  if (/ init .* --mcp /.test(line)) return "sed '1s/.*/name: notes/' by-hand.chaos.yml > notes.chaos.yml"
  if (/ init .* --command /.test(line)) return 'cp by-hand.chaos.yml refund.chaos.yml'
  return line
    .replace(/ --(mcp|command) "[^"]+"/, ' by-hand.chaos.yml')
    .replace(/^(npx dsh-chaos (?!.*--no-sandbox).*?)( +#.*)?$/, '$1 --no-sandbox$2')
}

test('every GitHub job that makes runs gets a sandbox first', () => {
  const texts = PAGES.flatMap(blocksOf).flatMap(({ lang, text }) =>
    lang === 'yaml' && /^jobs:/m.test(text) ? text : [],
  )
  const jobs = [...texts, read(repo('.github/workflows/test.yml'))]
    .flatMap((text) => Object.values(parse(text).jobs))
    .map(({ steps }) => steps.flatMap(({ run }) => run ?? []).join('\n'))
    .filter((commands) => /dsh-chaos (test|explore)|\.ci\/run/.test(commands))
  expect(jobs).toHaveLength(GUIDES.length + 2)
  for (const commands of jobs)
    expect(commands).toMatch(/install -y bubblewrap[^]*sysctl -e \S+userns=0[^]*(dsh-chaos|\.ci)/)
})

test.each(GUIDES)('the README leads to %s, which quotes a FAIL, fixes it, quotes a PASS, and has a CI job', (page) => {
  const steps = blocksOf(page).flatMap(({ lang, text, file }) => {
    if (file === WORKFLOW) return commandsOfJob(text).length > 0 ? 'job' : []
    return lang === 'diff' ? 'fix' : (lang === 'text' && /^(FAIL|PASS) /m.exec(text)?.[1]) || []
  })
  expect([...new Set(steps)]).toEqual(['FAIL', 'fix', 'PASS', 'job'])
  expect(tokensOf('README.md', 'link').map(({ href }) => href)).toContain(page)
})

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

const anchorsOf = (page) =>
  tokensOf(page, 'heading').map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

test('every link leads to a file, and to a heading in it', () => {
  const broken = PAGES.flatMap((page) =>
    [...tokensOf(page, 'link'), ...tokensOf(page, 'image')].flatMap(({ href }) => {
      const [path, anchor] = href.split('#')
      const target = path ? join(dirname(page), path) : page
      const leads =
        href.startsWith('https://') || (existsSync(repo(target)) && (!anchor || anchorsOf(target).includes(anchor)))
      return leads ? [] : `${page}: ${href}`
    }),
  )
  expect(broken).toEqual([])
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
