// Two runs in the same second write the same time, and do not show that it varies. So the time is known by its value.
import type { Clock } from '@dsh-chaos/report-schema/internal'

export const NOW = '@now'
const SLACK_MS = 2000
const MINUTE_MS = 60_000
const DAY_MS = 86_400_000
/** As `21:41:03`, or as seconds since 1970. */
const TIME = /(?<!\d)(?:(\d\d):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?|(\d{10})(?:\d{3}){0,3}(?:\.\d+)?)(?!\d)/g
/** As in `20261229-214103`. */
const BEHIND_DATE = /(?<=(?<!\d)20\d\d-?\d\d-?\d\d[T_ -]?)(\d\d)[._-]?(\d\d)[._-]?(\d\d)(?:[._-]\d{3})?(?!\d)/g

const DATE_BEFORE = /\d{4}-\d\d-\d\d(?=[T ]$)/

const timeOfDay = (hours?: string, minutes?: string, seconds = '0'): number =>
  ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000
const withinDay = (ms: number): number => ((ms % DAY_MS) + DAY_MS) % DAY_MS

/** Returns a function that masks each time of day, or count of seconds, that lies within the run. */
export function maskClock({ from, to, offsetMinutes }: Clock): (record: string) => string {
  const start = from - SLACK_MS
  const span = to - from + 2 * SLACK_MS
  function mask(text: string, hours?: string, minutes?: string, seconds?: string, epoch?: string): string {
    if (epoch) return Math.abs(Number(epoch) * 1000 - start - span / 2) <= span / 2 ? NOW : text
    // With no seconds, it stands for its whole minute.
    const reach = seconds ? 0 : MINUTE_MS
    const isWithin = (offset: number): boolean =>
      withinDay(timeOfDay(hours, minutes, seconds) + reach + offset * MINUTE_MS - start) <= span + reach
    return isWithin(0) || isWithin(offsetMinutes) ? NOW : text
  }
  function maskUnlessPast(
    ...[text, h, m, s, epoch, at, record]: [string, string, string, string, string, number, string]
  ): string {
    const masked = mask(text, h, m, s, epoch)
    const date = masked === NOW && DATE_BEFORE.exec(record.slice(Math.max(at - 11, 0), at))?.[0]
    return date && Date.parse(date) < from - 2 * DAY_MS ? text : masked
  }
  return (record) =>
    record.replace(TIME, maskUnlessPast).replace(BEHIND_DATE, (text, ...[h, m, s]: string[]) => mask(text, h, m, s))
}

/** Gives each time in a word as its offset from the run's clock, in the roundest number of minutes that fits. */
export function asOffset(word: string, { from, to }: Clock): string {
  return word.replace(TIME, (_text, hours?: string, minutes?: string, seconds?: string, epoch?: string) => {
    const most = (epoch ? Number(epoch) * 1000 : timeOfDay(hours, minutes, seconds)) - from + SLACK_MS
    const least = most - (to - from) - 2 * SLACK_MS
    const floors = [DAY_MS, 60 * MINUTE_MS, 5 * MINUTE_MS, MINUTE_MS].map((unit) => Math.floor(most / unit) * unit)
    const offset = floors.find((ms) => ms >= least) ?? floors.at(-1)!
    return `${NOW}+${(epoch ? offset : withinDay(offset)) / MINUTE_MS}m`
  })
}

/** It may be a time or a date, in some form. */
export const mayBeTime = (word: string): boolean => /\d[:/-]\d\d|\d{6}|@now/.test(word)
