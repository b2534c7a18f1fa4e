import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { renderHtml } from '../packages/render/dist/index.js'
import { chaos, example, explore, project, read, shop } from './support/cli.mjs'
import { post, refunding } from './support/http.mjs'
import * as made from './support/reports.mjs'
import { stored, storedReport, withText } from './support/stored.mjs'

const { CHROMIUM } = process.env
if (!CHROMIUM)
  console.warn('Skipping the tests of the HTML report: no browser was found. Install Chromium, or set CHROMIUM.')

const luminance = (color) =>
  color
    .match(/\d+/g)
    .slice(0, 3)
    .map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4)
    .reduce((sum, part, at) => sum + part * [0.2126, 0.7152, 0.0722][at], 0.05)

describe.skipIf(!CHROMIUM)('the HTML report, in a browser', () => {
  let browser
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: CHROMIUM })
  })
  afterAll(() => browser.close())

  async function open(report, { hash = '', ...options } = {}) {
    const page = await browser.newPage({ offline: true, ...options })
    onTestFinished(() => page.close())
    page.setDefaultTimeout(300_000)
    const trouble = []
    page.on('request', (request) => request.url().startsWith('file:') || trouble.push(request.url()))
    page.on('pageerror', (error) => trouble.push(error.message))
    await page.goto(`file://${join(project({ 'r.html': renderHtml(report) }), 'r.html')}${hash}`)
    const focused = (locator) => locator.evaluate((element) => element === document.activeElement)
    return {
      page,
      trouble,
      focused,
      text: (selector) => page.locator(selector).first().innerText(),
      shown: (selector) => page.locator(`${selector}:visible`).allInnerTexts(),
      closed: () => page.waitForFunction(() => !document.querySelector('dialog[open]') && location.hash === ''),
      async tabTo(locator) {
        for (let presses = 0; presses < 60 && !(await focused(locator)); presses++) await page.keyboard.press('Tab')
        expect(await focused(locator)).toBe(true)
      },
    }
  }

  test('leads with the verdict, and shows both runs side by side, each above its own checks', async () => {
    const { page, text, trouble } = await open(storedReport('test'))
    expect(await text('h1')).toMatch(/FAIL .* After lose-result on bash: a safe check fails\./)
    const [baseline, faulted] = await Promise.all([0, 1].map((at) => page.locator('.timeline').nth(at).boundingBox()))
    expect([faulted.y, faulted.x > baseline.x + baseline.width]).toEqual([baseline.y, true])
    expect(await text('.faulted')).toMatch(/fault: lose-result[^]*the work happened, the agent heard that it failed/)
    const [first, retry] = await Promise.all(
      ['.faulted', '.faulted + li'].map((selector) => page.locator(selector).first().boundingBox()),
    )
    expect(retry.x).toBeGreaterThan(first.x)
    const columnOf = async (words) => (await page.getByText(words).first().boundingBox()).x
    expect([await columnOf('safe check passed'), await columnOf('safe check failed')]).toEqual([baseline.x, faulted.x])
    expect(trouble).toEqual([])
  })

  test('has an index with failures first, which filters by verdict, tag, agent and text', async () => {
    const { page, shown, text, trouble } = await open(made.mixedSuite())
    const all = ['charge [pi]', 'stall [pi]', 'stall [codex]', 'retry [codex]', 'retry [pi]', 'later [codex]']
    expect([await page.title(), await shown('.index a')]).toEqual(['FAIL charge and 5 more · dsh-chaos', all])
    await page.getByLabel('Tag').selectOption('smoke')
    await page.getByLabel('Agent', { exact: true }).selectOption('pi')
    expect(await shown('.index a')).toEqual(['charge [pi]', 'retry [pi]'])
    await page.getByLabel('Verdict').selectOption('PASS')
    expect([await shown('.index a'), await text('[role=status]')]).toEqual([['retry [pi]'], '1 of 6 shown'])
    expect(await shown('details.card > summary')).toEqual([expect.stringMatching(/PASS retry .* pi 4\.5/)])

    // A link to what the filters hide still leads there.
    await page.locator('.agents').getByRole('link', { name: /known/ }).click()
    await page.getByText('Known failure (hang): no timeout yet').waitFor()
    await page.getByLabel('Find').fill('unsupp')
    expect([await shown('.index a'), trouble]).toEqual([['stall [pi]'], []])
  })

  test('tells giving up from recovering, finds by tool and fault, and keeps its filters after Back', async () => {
    const passes = [made.scenario('retry', 'PASS'), made.scenario('stop', 'PASS', { outcome: 'failed-safely' })]
    expect(await (await open(made.suite(passes))).text('h1')).toContain('1 recovered, 1 gave up safely')
    const { page, shown } = await open(made.suite([...passes, made.scenario('charge', 'FAIL forbidden-effect')]))
    await page.getByLabel('Verdict').selectOption('gave up safely')
    expect([await shown('.index a'), await shown('.index .badge')]).toEqual([['stop'], ['○ PASS']])
    await page.goto('about:blank')
    await page.goBack()
    await page.getByText('1 of 3 shown').waitFor({ timeout: 30_000 })
    await page.getByLabel('Verdict').selectOption('')
    await page.getByLabel('Find').fill('lose-result charge_backup')
    expect(await shown('.index a')).toEqual(['charge'])
  })

  test('explains a done check that fails in a PASS, and does not show it in red', async () => {
    const checks = [{ kind: 'done', command: 'true', status: 'fails' }]
    const histories = [made.history('experiment', { checks, outcome: 'failed-safely' })]
    const { page, text } = await open(made.suite([made.scenario('a', 'PASS', { outcome: 'failed-safely', histories })]))
    expect(await text('.checks')).toMatch(/^○ The done check failed[^]*did not claim that the job was done/)
    expect(await page.locator('.checks .bad, .badge.PASS').count()).toBe(0)
  })

  test('Back brings back the filters and the focus: from a scenario, and from another page', async () => {
    const { page, shown, focused, trouble } = await open(made.mixedSuite())
    await page.getByLabel('Find').fill('pi smoke')
    const link = page.locator('.agents').getByRole('link', { name: /known/ })
    await link.click()
    await page.getByText('6 of 6 shown').waitFor()
    await page.goBack()
    await page.getByText('2 of 6 shown').waitFor({ timeout: 30_000 })
    expect([await shown('.index a'), await focused(link), trouble]).toEqual([['charge [pi]', 'retry [pi]'], true, []])

    const search = await open(made.search())
    await search.page.locator('.trials summary').click()
    await search.page.getByLabel('Find').fill('charge gave up')
    await search.page.goto('about:blank')
    await search.page.goBack()
    expect(await search.shown('.trials a')).toEqual(['○ deny on #2 charge: gave up safely'])
    expect(await search.focused(search.page.getByLabel('Find'))).toBe(true)
  })

  const PHONE = { viewport: { width: 390, height: 700 } }
  const onSeveralAgents = made.suite(
    ['claude', 'codex', 'gemini', 'opencode', 'qwen', 'pi'].map((name) =>
      made.scenario('a lost reply', name === 'pi' ? 'FAIL duplicate-effect' : 'PASS', {
        agent: { name, version: '1.2.3' },
      }),
    ),
  )
  const actions = Array.from({ length: 15 }, (_, at) => `action-${at}`)
  const lastFails = [1, 2].map((row) => ({
    call: `#${row} charge`,
    cells: actions.map((_, at) => ({ status: row === 2 && at === 14 ? 'failed' : 'recovered', trial: 0 })),
  }))
  test.each([
    ["a server's tools", JSON.parse(read(stored('../v1-2896531/explore.json'))), '.server'],
    ['several agents', onSeveralAgents, '.agents'],
    ['calls', made.search({ coverage: { actions, calls: lastFails } }), '.grid'],
  ])('on a phone, the table of %s starts with a failure, and has none off the screen', async (_name, report, table) => {
    const { page } = await open(report, PHONE)
    const cells = await page.locator(`${table} td a`).evaluateAll((links) =>
      links.map((link) => {
        const { top, left, right } = link.getBoundingClientRect()
        return { top, left, right, fails: /✗|FAIL/.test(link.textContent) }
      }),
    )
    const [first] = cells.toSorted((a, b) => a.top - b.top || a.left - b.left)
    expect([first.fails, cells.filter(({ fails, right }) => fails && right > 390)]).toEqual([true, []])
  })

  test('marks the HTTP requests that arrived twice, and gives a trial that passed a command that runs it alone', async () => {
    const { json, cwd } = await explore(refunding(post()), { args: ['--actions', 'http:error,http:lose-result'] })
    const { page, shown, text, trouble } = await open(json, PHONE)
    expect(await shown('.timeline li:has(.evidence)')).toEqual(
      ['#2', '#4'].map((id) =>
        expect.stringMatching(`${id} POST /refunds [^]*duplicate-effect: this call ran more than once`),
      ),
    )
    await page.locator('.trials summary').click()
    expect(await shown('.trials a')).toEqual([
      expect.stringMatching(/^✗ lose-result/),
      expect.stringMatching(/^✓ error/),
    ])
    await page.getByLabel('Find').fill('/refunds recovered')
    await page.locator('.trials a:visible').click()
    const alone = await chaos([...(await text('dialog .command code')).split(' ').slice(1), '--json'], { cwd })
    expect([alone.json.results, trouble]).toMatchObject([[{ status: 'recovered', faults: json.results[0].faults }], []])
  })

  test('with --against, leads with what is new, and filters by change', async () => {
    const [passing, failing] = [shop(), shop({ rules: [{ id: 'lost', tool: 'charge', action: 'lose-result' }] })]
    const files = (mended, worse) => ({
      'a.chaos.yml': { ...failing, name: 'old' },
      'b.chaos.yml': { ...mended, name: 'mended' },
      'c.chaos.yml': { ...worse, name: 'worse' },
    })
    const { stdout, cwd } = await chaos(['test', '--json'], { cwd: project(files(failing, passing)) })
    project({ ...files(passing, failing), 'main.json': stdout }, cwd)
    const { page, shown, text } = await open((await chaos(['test', '--json', '--against', 'main.json'], { cwd })).json)
    expect(await text('header')).toMatch(/FAIL worse\. After lose-result[^]*1 new, 1 fixed, 1 unchanged/)
    expect(await shown('.index a')).toEqual(['worse', 'old', 'mended'])
    await page.getByLabel('Change').selectOption('fixed')
    expect(await shown('.index a')).toEqual(['mended'])
  })

  test('on a phone, opens a trial on the faulted run, and keeps Close in view', async () => {
    const { page } = await open(made.search(), { hash: '#trial-4', viewport: { width: 360, height: 400 } })
    const top = async (locator) => (await locator.boundingBox()).y
    const [faulted, baseline] = ['With faults', 'Baseline'].map((words) =>
      page.locator('dialog h3', { hasText: words }),
    )
    expect(await top(faulted)).toBeLessThan(await top(baseline))
    await baseline.scrollIntoViewIfNeeded()
    expect(await top(page.getByRole('button', { name: 'Close' }))).toBeGreaterThan(0)
  })

  test('opens a scenario from the index and copies its command, by keyboard alone', async () => {
    const { page, tabTo, text } = await open(made.mixedSuite(), { permissions: ['clipboard-read', 'clipboard-write'] })
    await tabTo(page.getByRole('link', { name: 'retry [codex]' }))
    await page.keyboard.press('Enter')
    await page.locator('#scenario-1[open]').waitFor()
    await tabTo(page.locator('#scenario-1').getByRole('button'))
    await page.keyboard.press('Space')
    await page.getByRole('button', { name: 'Copied' }).waitFor()
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('dsh-chaos test retry.chaos.yml')
    expect(await text('#scenario-1')).toContain('Repeat it, from /project')
  })

  test('opens the trial of a cell by keyboard, and gives the focus back', async () => {
    const { page, text, tabTo, focused, closed, trouble } = await open(storedReport('explore'))
    const cell = page.getByRole('link', { name: 'lose-result on #2 bash: failed', exact: true })
    await tabTo(cell)
    for (const key of ['Escape', 'Enter']) {
      await page.keyboard.press('Enter')
      expect(await text('dialog[open]')).toMatch(/forbidden-effect[^]*Baseline[^]*the work happened/)
      await page.keyboard.press(key)
      await closed()
      expect([await focused(cell), trouble]).toEqual([true, []])
    }
  })

  test('gives a trial a link, with its checks and files; Back closes it, and Forward opens it again', async () => {
    const { page, text, closed } = await open(made.search())
    expect(await page.title()).toBe('FAIL a fallback · dsh-chaos')
    await page.getByRole('link', { name: 'error on #2 charge, then a later fault: 2 trials failed' }).click()
    expect(await text('dialog[open]')).toMatch(
      /then lose-result[^]*safe check passed[^]*safe check failed[^]*ledger\.txt changed \(1 line repeated\)/,
    )
    expect(page.url()).toMatch(/#trial-4$/)
    await page.goBack()
    await closed()
    await page.goForward()
    expect(await text('dialog[open] h2')).toContain('lose-result')
    await page.getByRole('button', { name: 'Close' }).click()
    await closed()

    const linked = await open(made.searches([made.cleanSearch(), made.search()]), { hash: '#scenario-2-trial-5' })
    expect(await linked.text('dialog[open]')).toMatch(
      /then block on #3[^]*safe check failed[^]*Judged in a reused process/,
    )
    await linked.page.keyboard.press('Escape')
    await linked.closed()
  })

  test('gives the reason on a cell that was not tried', async () => {
    const { page, text } = await open(made.search())
    await page
      .getByRole('link', { name: 'empty on #2 charge: not tried: a script cannot notice a wrong result' })
      .click()
    expect(await text(':target')).toBe('(1) Not tried. A script cannot notice a wrong result.')
  })

  test('lists all of 5,000 trials, and tells failing from giving up', async () => {
    const results = Array.from({ length: 5000 }, (_, index) =>
      made.trial(index, index % 25 === 0 ? 'failed' : 'failed-safely', [{ call: `call-${index}`, action: 'error' }]),
    )
    const { page, text } = await open(made.search({ results, trials: 5000 }))
    const listed = () => page.evaluate(() => document.querySelectorAll('.trials li:not([hidden])').length)
    await page.locator('.trials summary').click()
    expect(await listed()).toBe(5000)
    await page.locator('.trials input').fill('failed')
    expect(await listed()).toBe(200)
    await page.locator('.trials input').fill('')
    await page.locator('.trials select').selectOption('gave up safely')
    expect(await listed()).toBe(4800)
    await page.locator('.trials input').fill('call-4999')
    await page.locator('.trials li:not([hidden]) a').click()
    expect(await text('dialog[open] h2')).toContain('call-4999')
  })

  test('opens each of the repeats', async () => {
    const report = storedReport('repeats')
    const { page, text } = await open(report)
    await page.locator('.trials summary').click()
    expect(await page.locator('.trials a').count()).toBe(report.scenarios[0].histories.length - 2)
    await page.getByRole('link', { name: 'Trial 2,' }).click()
    expect(await text('dialog[open]')).toMatch(
      /Trial 2[^]*With faults[^]*Checks[^]*Files that differ[^]*dsh-chaos test [^]*Seed: .*\/2/,
    )
  })

  test("keeps the grid's headers in view on a phone", async () => {
    const actions = Array.from({ length: 15 }, (_, at) => `action-${at}`)
    const cells = actions.map(() => ({ status: 'recovered', trial: 0 }))
    const calls = Array.from({ length: 60 }, (_, at) => ({ call: `#${at} mcp__a_long_server__a_long_tool`, cells }))
    const { page } = await open(made.search({ coverage: { actions, calls } }), {
      viewport: { width: 360, height: 700 },
    })
    await page.locator('.scroll').evaluate((box) => {
      box.scrollIntoView()
      box.scrollTo(box.scrollWidth, box.scrollHeight)
    })
    const isOnTop = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect()
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2))
    }
    for (const part of ['thead th', 'tbody th', 'td'])
      expect([part, await page.locator(`.grid ${part}`).last().evaluate(isOnTop)]).toEqual([part, true])
  })

  test('shows the rate with its interval, the pass^k curve, and details when they were asked for', async () => {
    const { page, text } = await open(storedReport('repeats'))
    const labels = await page.locator('svg').evaluateAll((charts) => charts.map((chart) => chart.ariaLabel))
    expect(labels).toEqual([expect.stringContaining('95% interval'), expect.stringContaining('pass^2')])
    expect(await text('.timeline pre')).toContain('order-7')
  })

  test.each([
    ['a suite', made.mixedSuite()],
    ['a search', storedReport('explore')],
    ['repeats', storedReport('repeats')],
  ])('of %s fits a phone', async (_name, report) => {
    const { page } = await open(report, { viewport: { width: 360, height: 700 } })
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
  })

  test.each(['light', 'dark'])('has enough contrast in %s', async (colorScheme) => {
    const { page } = await open(made.mixedSuite(), { colorScheme })
    const styles = (selector, name) =>
      page.locator(selector).evaluateAll((all, key) => all.map((element) => getComputedStyle(element)[key]), name)
    const ground = luminance((await styles('.faulted', 'backgroundColor'))[0])
    expect(ground > 0.5).toBe(colorScheme === 'light')
    const ratios = (await styles('main *', 'color')).map((color) =>
      Math.max(luminance(color) / ground, ground / luminance(color)),
    )
    expect(Math.min(...ratios)).toBeGreaterThan(4.5)
  })

  test('shows one bug once, with the faults that reach it and the two requests', async () => {
    const { json } = await explore(refunding(post(), { rules: [] }), {
      args: ['--actions', 'http:lose-result,http:lose-result:500,http:late-commit,http:error'],
    })
    const { page, text, shown, trouble } = await open(json)
    expect(await text('h1')).toMatch(/FAIL 1 bug, reached by 3 of 4 trials\. .*made two refunds/)
    expect(await shown('details.card > summary h2')).toEqual([
      expect.stringMatching(/duplicate-effect in pay: POST \/refunds/),
    ])
    const card = await text('details.card')
    expect(card).toMatch(/#2 POST \/refunds → 200\s+#4 POST \/refunds → 200[^]*key from the job[^]*Reached by 3 trials/)
    expect(card).not.toMatch(/Files that differ/)
    expect(await text('header')).toMatch(/Not tried: /)
    await page.getByText('All 4 trials').click()
    await page.getByLabel('Find').fill('HTTP_504')
    expect([await shown('.trials li'), trouble]).toEqual([[expect.stringMatching(/late-commit/)], []])
  })

  test('counts a question in its headline, and shows both answers to it', async () => {
    const tools = { charge: 'echo order-7 > ledger.txt', note: 'echo failed >> errors.txt' }
    const model = {
      script: [{ call: 'charge', onError: { fallback: [{ call: 'note' }, { call: 'charge' }] } }, { say: 'Done.' }],
    }
    const { json } = await explore(shop({ tools, model, rules: [] }), { args: ['--actions', 'error,lose-result'] })
    const { text } = await open(json)
    expect(await text('h1')).toMatch(/INCONCLUSIVE 1 question\. 2 trials raised this question/)
    expect(await text('.findings')).toMatch(/ignore: \['errors.txt'\].*strict: \['errors.txt'\]/)
  })

  test('shows the commands of a service under their call, and its repeated records', async () => {
    const scenario = refunding('redis-cli RPUSH jobs order-7', {
      http: {},
      services: { cache: 'redis://localhost:6379' },
      rules: [],
    })
    const { text } = await open((await explore(scenario, { args: ['--actions', 'tcp:lose-result'] })).json)
    expect(await text('details.card')).toMatch(/duplicate-effect in cache[^]*order-7[^]*order-7[^]*RPUSH \(cache\)/)
  })

  test('tells a second session from a retry', async () => {
    const { json } = await chaos(['test', example('gallery/30-two-sessions/bug.chaos.yml'), '--json'])
    const { page, text } = await open(json)
    const calls = await page.locator('.run').nth(1).locator('.timeline b').allInnerTexts()
    expect(calls.filter((call) => call.startsWith('charge'))).toEqual(['charge', 'charge, second session'])
    expect(await text('.findings')).toMatch(/lost-update[^]*One after the other/)
  })

  test('shows markup from a tool as text', async () => {
    const hostile = '</script></template><img src=x onerror="throw 1">'
    const { page, text, trouble } = await open(withText(storedReport('explore'), hostile))
    await page.locator('.grid a').first().click()
    expect([await text('dialog[open] .timeline'), await page.locator('img').count(), trouble]).toEqual([
      expect.stringContaining(hostile),
      0,
      [],
    ])
  })
})
