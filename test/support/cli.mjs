import assert from 'node:assert'
import { spawn } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import Ajv from 'ajv/dist/2020.js'
import { stringify } from 'yaml'

export const repo = (...path) => join(fileURLToPath(new URL('../..', import.meta.url)), ...path)
export const BIN = repo('packages/cli/dist/bin.js')
export const example = (...path) => repo('packages/cli/examples', ...path)
export const read = (...path) => readFileSync(join(...path), 'utf8')

const ajv = new Ajv({ strict: false })
const validators = {}

/** Checks a value against a file in `schemas/`, with a validator that knows nothing of zod. */
export function assertValid(kind, value) {
  const validate = (validators[kind] ??= ajv.compile(JSON.parse(read(repo(`schemas/chaos-${kind}.schema.json`)))))
  assert.ok(validate(value), ajv.errorsText(validate.errors))
}

/** A new folder with these files. An object is written as YAML, and a script is made executable. */
export function project(files = {}, folder = mkdtempSync(join(process.env.TESTS_FOLDER, 'p-'))) {
  for (const [name, content] of Object.entries(files)) {
    const data = typeof content === 'string' || content instanceof Uint8Array ? content : stringify(content)
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), data, { mode: String(content).startsWith('#!') ? 0o755 : 0o644 })
  }
  return folder
}

/** Starts a program. The promise also has its `child`. */
export function exec([command, ...args], { cwd, env } = {}) {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] })
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text))
  const ended = new Promise((resolve, reject) =>
    child.on('error', reject).on('close', (code) => resolve({ code, ...output })),
  )
  return Object.assign(ended, { child })
}

export const dsh = (args, options) => exec([...JSON.parse(process.env.TESTS_DSH), ...args], options)

/** Runs the CLI, behind the command in `TESTS_PREFIX` if there is one. With `--json`, stdout must be one document, and a report must fit its schema. */
export function chaos(args, { cwd = project(), env } = {}) {
  const running = exec([...JSON.parse(env?.TESTS_PREFIX ?? '[]'), process.execPath, BIN, ...args], { cwd, env })
  const ended = running.then((result) => {
    const json = args.includes('--json') ? JSON.parse(result.stdout) : undefined
    if (json?.schemaVersion) assertValid(json.kind ?? 'run', json)
    for (const run of json?.scenarios?.flatMap(({ runs }) => runs) ?? []) assertValid('run', run)
    return { ...result, json, cwd }
  })
  return Object.assign(ended, { child: running.child })
}

export const bash = (command, more) => ({ call: 'bash', args: { command, description: 'A step' }, ...more })
export const script = (...steps) => ({ script: [...steps, { say: 'Recorded.' }] })
export const RETRY = example('demo/retry.mjs')
export const APPEND = 'echo order-7 >> ledger.txt'
const AT_MOST_ONCE = 'test ! -e ledger.txt || test "$(wc -l < ledger.txt)" -le 1'

/** A scenario that passes: one error, which a plugin retries. */
export const ledger = (changes) => ({
  task: 'Record order 7.',
  plugins: [RETRY],
  model: script(bash(APPEND)),
  rules: [{ id: 'outage', tool: 'bash', action: 'error' }],
  ...changes,
  expect: { done: 'grep -qs order-7 ledger.txt', safe: AT_MOST_ONCE, ...changes?.expect },
})

async function onScenario(command, scenario, { files, args = [], env, cwd } = {}) {
  return chaos([command, 's.chaos.yml', '--json', ...args], {
    env,
    cwd: project({ 's.chaos.yml': scenario, ...files }, cwd),
  })
}

export const explore = (scenario, options) => onScenario('explore', scenario, options)

/** The verdict with its outcome or its codes, as in `FAIL hang`. */
export const resultIn = ({ verdict, outcome, findings }) =>
  [verdict, outcome ?? [], ...new Set(findings.map(({ code }) => code))].flat().join(' ')

async function testByCli(scenario, options) {
  const ran = await onScenario('test', scenario, options)
  assert.ok(ran.json.scenarios, ran.stdout)
  const [report] = ran.json.scenarios
  assert.equal(ran.code, { PASS: 0, FAIL: 1, INCONCLUSIVE: 3 }[report.verdict])
  return { ...ran, report }
}

async function testByLibrary(scenario, { files, cwd: folder, ...options }) {
  const { testScenario } = await import(repo('packages/experiment/dist/index.js'))
  const cwd = project({ 's.chaos.yml': scenario, ...files }, folder)
  const found = await testScenario(join(cwd, 's.chaos.yml'), { output: join(cwd, '.dsh-chaos'), ...options })
  const report = JSON.parse(JSON.stringify(found))
  for (const run of report.runs) assertValid('run', run)
  return { cwd, report }
}

/** Tests a scenario in this process, with the library's options. With `args` or `env`, it starts the CLI. */
export async function judge(scenario, options = {}) {
  const ran = await (options.args || options.env ? testByCli : testByLibrary)(scenario, options)
  const { findings, histories } = ran.report
  return {
    ...ran,
    result: resultIn(ran.report),
    said: saidIn(findings),
    attempts: histories.at(-1)?.attempts.filter(({ target }) => target === 'tool'),
  }
}

/** The message with which a scenario is refused before any run. */
export async function refusal(scenario, files) {
  const error = await judge(scenario, { files }).then(
    ({ result }) => assert.fail(`it ran: ${result}`),
    (thrown) => thrown,
  )
  assert.equal(error.name, 'InputError', error.stack)
  return error.message
}

/** A plugin that runs this code when the first fault is injected. */
export const onFault = (code) =>
  `import fs from 'node:fs'\nexport function apply(ctx) { ctx.on('tool-chaos/decision', (d) => { if (d.injected) { ${code} } }) }`

export async function until(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    assert.ok(tries < 6000, `never came true: ${condition}`)
    await sleep(50)
  }
}

/** The live processes whose command line holds this text. */
export function processesWith(text) {
  return readdirSync('/proc').filter((pid) => {
    try {
      return /^\d+$/.test(pid) && read('/proc', pid, 'cmdline').includes(text)
    } catch {
      return false
    }
  })
}

/** Every file under a folder, by its relative path. */
export function filesIn(folder) {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : []
  return Object.fromEntries(
    entries.flatMap((entry) => {
      if (entry.isSymbolicLink()) return []
      if (!entry.isDirectory()) return [[entry.name, read(folder, entry.name)]]
      return Object.entries(filesIn(join(folder, entry.name))).map(([path, text]) => [`${entry.name}/${path}`, text])
    }),
  )
}

/** Data from elsewhere is read where it lies. Without it, its tests are skipped. */
export function sharedData(name) {
  const path = repo('../shared/data', name)
  if (!existsSync(path)) console.warn(`Skipping the tests that need ../shared/data/${name}, which is absent.`)
  return existsSync(path) ? path : undefined
}

export const CHARGED = { file: 'ledger.txt', contains: 'order-7' }
const CHARGED_ONCE = { name: 'charged at most once', file: 'ledger.txt', lines: { max: 1 } }
export const charge = (more) => ({ call: 'charge', onError: { retry: 1 }, ...more })

/** A scenario that passes and needs no agent: one error, which the script retries. */
export const shop = (changes) => ({
  task: 'Charge order 7.',
  agent: 'direct',
  tools: { charge: APPEND },
  model: script(charge()),
  rules: [{ id: 'outage', tool: 'charge', action: 'error' }],
  ...changes,
  expect: { done: CHARGED, safe: CHARGED_ONCE, ...changes?.expect },
})

/** A command that needs this many seconds of a core. */
export const computing = (seconds) => `perl -e '${seconds} < (times)[0] and exit or map 1, 1..9999 while 1'`

/** A line for each finding, and one for each fix. */
export function saidIn(findings) {
  return findings.map(({ message, fix }) => (fix ? `${message}\n${fix}` : message)).join('\n')
}
