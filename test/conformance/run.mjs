import assert from 'node:assert'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { chaos, example, project, resultIn, saidIn } from '../support/cli.mjs'
import { sample } from '../support/sample.mjs'
import { NEEDS, ROWS, TOOLS } from './table.mjs'

const SUITE_TIMEOUT_MS = 40 * 60_000

/** The same scenario with each stand-in's command given to the shell. */
function throughShell({ model, rules, expect: { once: single, calls, ...checks }, ...rest }) {
  const inShell = (step) => ({
    ...step,
    ...(step.call in TOOLS && { call: 'bash', args: { command: TOOLS[step.call], description: 'A step' } }),
  })
  return {
    ...rest,
    model: { script: model.script.map(inShell) },
    rules: rules.map((rule) => (rule.tool in TOOLS ? { ...rule, tool: 'bash' } : rule)),
    expect: { ...checks, once: single && ['bash'], calls: calls && { bash: Object.values(calls)[0] } },
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

async function scenarioOf({ name, scenario }, { has, scenario: shared, hangTimeout }) {
  const shop = JSON.stringify(scenario)
    .replaceAll('$SHOP', example('gallery/shop/dist/server.mjs'))
    .replaceAll('$PORT', String(await freePort()))
  const own = has.includes('stand-ins') ? { ...JSON.parse(shop), tools: TOOLS } : throughShell(JSON.parse(shop))
  return {
    name,
    task: 'Charge order 7.',
    ...own,
    ...shared,
    ...(own.timeout && hangTimeout && { timeout: hangTimeout }),
  }
}

/** Rows with no files of their own stand in one folder, so that they share their baselines. */
async function write(row, root, backend) {
  if (!row.files && !row.preset) return project({ [`${row.folder}.chaos.yml`]: await scenarioOf(row, backend) }, root)
  const files = { ...row.files, ...(row.scenario && { 's.chaos.yml': await scenarioOf(row, backend) }) }
  const cwd = project(files, join(root, row.folder))
  if (!row.preset) return
  project({ '.keep': '' }, cwd)
  const { code, stderr } = await chaos(['init', 's.chaos.yml', '--preset', row.preset], { cwd })
  assert.equal(code, 0, stderr)
}

/**
 * Runs the table on one back end, as one suite, with a test for each row. `ROWS=regex` in the environment narrows it.
 *
 * - `has`: the back end's abilities, from `NEEDS`. Rows that need more are left out.
 * - `scenario`: keys for every scenario, such as `agent`.
 * - `hangTimeout`: for the rows that wait out a hang, where a run with no fault needs more than they allow.
 * - `args`, `env`: for the CLI. Either may be a function, which is awaited first.
 * - `differs`: by row name, the `result`, `ran` or `says` where this agent rightly behaves otherwise. For a race,
 *   `resultIfRan` has the one right result for each value of `ran`.
 * - `part`: `[nth, first]`, to run only a `sample` of the rows.
 * - `always`: a pattern for the names of the rows to run besides.
 */
export function conformance(title, backend) {
  const { has, args = [], env = {}, differs = {}, always = /^$/, part = [1] } = backend
  for (const need of has) assert.ok(need in NEEDS, `${need} is not a known need`)
  for (const name of Object.keys(differs))
    assert.ok(
      ROWS.some((row) => row.name === name),
      `there is no row ${name}`,
    )
  const sampled = sample(ROWS, ...part)
  const rows = ROWS.filter((row) => sampled.includes(row) || always.test(row.name))
    .filter(({ needs }) => needs.every((need) => has.includes(need)))
    .filter(({ name }) => new RegExp(process.env.ROWS ?? '').test(name))
    .map((row) => ({ ...row, ...differs[row.name], folder: row.name.replace(' ', '-') }))
  const given = (value) => (typeof value === 'function' ? value() : value)

  describe.skipIf(rows.length === 0)(`conformance on ${title}`, () => {
    let reports
    beforeAll(async () => {
      const cwd = project()
      for (const row of rows) await write(row, cwd, backend)
      const ran = await chaos(['test', '.', '--json', ...(await given(args))], { cwd, env: await given(env) })
      assert.ok(ran.json.scenarios, ran.stdout)
      reports = ran.json.scenarios
    }, SUITE_TIMEOUT_MS)

    test.each(rows.map((row) => [row.name, row]))('%s', (_name, { folder, result, resultIfRan, ran, says }) => {
      const report = reports.find(({ file }) => /[^/.]+/.exec(file)[0] === folder)
      const said = saidIn(report.findings)
      const bodies = report.histories
        .at(-1)
        ?.attempts.flatMap((attempt) => (attempt.target === 'tool' ? attempt.ran : []))
      expect(resultIn(report), `ran ${bodies}: ${said}`).toBe(resultIfRan ? resultIfRan[bodies] : result)
      if (ran && !resultIfRan) assert.deepEqual(bodies, ran)
      if (says) assert.match(said, says)
    })
  })
}
