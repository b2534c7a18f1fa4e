import type { Stats } from '@dsh-chaos/report-schema'
import { percent } from '../words/format.ts'
import { rateWords } from '../words/stats.ts'
import { h, type Html } from './html.ts'
import { bullets } from './parts.ts'

type Rate = NonNullable<Stats['baseline']>

const LEFT = 44
const WIDTH = 296
const TOP = 10
const HEIGHT = 110
const MAX_POINTS = 50

const across = (share: number): string => (LEFT + share * WIDTH).toFixed(1)
const up = (share: number): string => (TOP + (1 - share) * HEIGHT).toFixed(1)

function intervalBar(rate: Rate, label: string, y: number): Html {
  return h`<text x="${LEFT}" y="${y - 10}">${label}: ${percent(rate.rate)}</text><line class="range" x1="${across(rate.interval[0])}" x2="${across(rate.interval[1])}" y1="${y}" y2="${y}"/><circle cx="${across(rate.rate)}" cy="${y}" r="5"/>`
}

function intervalChart(stats: Stats): Html {
  const { baseline, passRate } = stats
  const ticks = [0, 0.5, 1].map(
    (share) =>
      h`<line class="axis" x1="${across(share)}" x2="${across(share)}" y1="${TOP}" y2="${up(0)}"/><text x="${across(share)}" y="138" text-anchor="middle">${percent(share)}</text>`,
  )
  const asked =
    passRate !== undefined &&
    h`<line class="dashed" x1="${across(passRate)}" x2="${across(passRate)}" y1="${TOP}" y2="${up(0)}"/><text x="${across(passRate)}" y="114" dx="-4" text-anchor="end">asked for: ${percent(passRate)}</text>`
  return h`<svg viewBox="0 0 360 145" role="img" aria-label="${rateWords(stats)}">${ticks}${asked}${intervalBar(stats, 'with faults', 40)}${baseline && intervalBar(baseline, 'with no fault', 82)}</svg>`
}

function passKChart({ passK }: Rate): Html {
  const points = Object.entries(passK).slice(0, MAX_POINTS)
  const x = (at: number): string => across(at / Math.max(points.length - 1, 1))
  const ticks = [0, 0.5, 1].map(
    (share) =>
      h`<line class="axis" x1="${LEFT}" x2="${across(1)}" y1="${up(share)}" y2="${up(share)}"/><text x="${LEFT - 6}" y="${up(share)}" dy="4" text-anchor="end">${percent(share)}</text>`,
  )
  const dots = points.map(
    ([k, chance], at) =>
      h`<circle cx="${x(at)}" cy="${up(chance)}" r="2.5"><title>pass^${k}: ${percent(chance)}</title></circle>`,
  )
  const labels = [...new Set([0, points.length - 1])].map(
    (at) => h`<text x="${x(at)}" y="138" text-anchor="middle">k = ${at + 1}</text>`,
  )
  const words = points
    .slice(0, 10)
    .map(([k, chance]) => `pass^${k} ${percent(chance)}`)
    .join(', ')
  return h`<svg viewBox="0 0 360 145" role="img" aria-label="${words}">${ticks}<polyline points="${points.map(([, chance], at) => `${x(at)},${up(chance)} `)}"/>${dots}${labels}</svg>`
}

export function statsSection(stats: Stats, words: string[]): Html {
  const charts = h`<div class="pair"><div><h3>Pass rate, with its 95% interval</h3>${intervalChart(stats)}</div><div><h3>pass^k: the chance that k trials all pass</h3>${passKChart(stats)}</div></div>`
  return h`${stats.trials > 0 && charts}${bullets(words)}`
}
