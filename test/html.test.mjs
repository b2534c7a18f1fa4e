import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { renderHtml } from '../packages/render/dist/index.js'
import { project } from './support/cli.mjs'
import { storedReport, withText } from './support/stored.mjs'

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

  async function open(report, options) {
    const page = await browser.newPage({ offline: true, ...options })
    const trouble = []
    page.on('request', (request) => request.url().startsWith('file:') || trouble.push(request.url()))
    page.on('pageerror', (error) => trouble.push(error.message))
    await page.goto(`file://${join(project({ 'r.html': renderHtml(report) }), 'r.html')}`)
    return { page, trouble, text: (selector) => page.locator(selector).first().innerText() }
  }

  test('leads with the verdict, and shows both runs side by side with the fault in words', async () => {
    const { page, text, trouble } = await open(storedReport('test'))
    expect(await text('h1')).toMatch(/FAIL After lose-result on bash: The safe check .* fails\.$/)
    const [baseline, faulted] = await Promise.all([0, 1].map((at) => page.locator('.timeline').nth(at).boundingBox()))
    expect([faulted.y, faulted.x > baseline.x + baseline.width]).toEqual([baseline.y, true])
    expect(await text('.faulted')).toMatch(/fault: lose-result[^]*the work happened, the agent heard that it failed/)
    const [first, retry] = await Promise.all(
      ['.faulted', '.faulted + li'].map((selector) => page.locator(selector).first().boundingBox()),
    )
    expect(retry.x).toBeGreaterThan(first.x)
    expect(await text('.card')).toMatch(/safe fails[^]*ledger\.txt changed[^]*dsh-chaos test/)
    expect(trouble).toEqual([])
  })

  test('opens the timeline of a cell by keyboard, and gives the focus back', async () => {
    const { page, text, trouble } = await open(storedReport('explore'))
    const cell = page.getByRole('button', { name: 'lose-result on #2 bash: failed', exact: true })
    const focused = () => cell.evaluate((element) => element === document.activeElement)
    for (let presses = 0; presses < 50 && !(await focused()); presses++) await page.keyboard.press('Tab')
    await page.keyboard.press('Enter')
    expect(await text('dialog[open]')).toMatch(/forbidden-effect[^]*Baseline[^]*the work happened/)
    await page.keyboard.press('Escape')
    expect([await page.locator('dialog[open]').count(), await focused(), trouble]).toEqual([0, true, []])
  })

  test('finds one of 5,000 trials, and lays out only a page of them', async () => {
    const report = storedReport('explore')
    const results = Array.from({ length: 5000 }, (_, index) => ({
      ...report.results[index % report.trials],
      index,
      faults: [{ call: `call-${index}`, action: 'error' }],
    }))
    const { page, text } = await open({ ...report, results, trials: 5000 })
    expect(await page.locator('#found li').count()).toBe(100)
    await page.getByText('All 5000 trials').click()
    await page.getByLabel('Find').fill('call-4999')
    await page.locator('#found button').click()
    expect(await text('#trial-title')).toContain('call-4999')
  })

  test('shows the rate with its interval, the pass^k curve, and details when they were asked for', async () => {
    const { page, text } = await open(storedReport('repeats'))
    const labels = await page.locator('svg').evaluateAll((charts) => charts.map((chart) => chart.ariaLabel))
    expect(labels).toEqual([expect.stringContaining('95% interval'), expect.stringContaining('pass^2')])
    expect(await text('.timeline pre')).toContain('order-7')
  })

  test.each(['test', 'explore', 'repeats'])('of %s fits a phone', async (kind) => {
    const { page } = await open(storedReport(kind), { viewport: { width: 360, height: 700 } })
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
  })

  test.each(['light', 'dark'])('has enough contrast in %s', async (colorScheme) => {
    const { page } = await open(storedReport('test'), { colorScheme })
    const styles = (selector, name) =>
      page.locator(selector).evaluateAll((all, key) => all.map((element) => getComputedStyle(element)[key]), name)
    const ground = luminance((await styles('.faulted', 'backgroundColor'))[0])
    expect(ground > 0.5).toBe(colorScheme === 'light')
    const ratios = (await styles('main *', 'color')).map((color) =>
      Math.max(luminance(color) / ground, ground / luminance(color)),
    )
    expect(Math.min(...ratios)).toBeGreaterThan(4.5)
  })

  test('shows markup from a tool as text', async () => {
    const hostile = '</script></template><img src=x onerror="throw 1">'
    const { page, text, trouble } = await open(withText(storedReport('explore'), hostile))
    await page.locator('.grid button').first().click()
    expect([await text('#trial-rows b'), await page.locator('img').count(), trouble]).toEqual([hostile, 0, []])
  })
})
