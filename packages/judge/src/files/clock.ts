// Two runs in the same second write the same time, and do not show that it varies. So the time is known by its value.

export interface Clock {
  /** In milliseconds since 1970. */
  from: number
  to: number
  /** UTC less the local time. */
  offsetMinutes: number
}

export const NOW = '@now'
const SLACK_MS = 2000
const DAY_MS = 86_400_000
/** As `21:41:03`, or as seconds since 1970. */
const TIME = /(?<!\d)(?:(\d\d):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?|(\d{10})(?:\d{3}){0,3}(?:\.\d+)?)(?!\d)/g
/** As in `20261229-214103`. */
const BEHIND_DATE = /(?<=(?<!\d)20\d\d-?\d\d-?\d\d[T_ -]?)(\d\d)[._-]?(\d\d)[._-]?(\d\d)(?:[._-]\d{3})?(?!\d)/g

/** Returns a function that masks each time of day, or count of seconds, that lies within the run. */
export function maskClock({ from, to, offsetMinutes }: Clock): (record: string) => string {
  const start = from - SLACK_MS
  const span = to - from + 2 * SLACK_MS
  function mask(text: string, hours?: string, minutes?: string, seconds?: string, epoch?: string): string {
    if (epoch) return Math.abs(Number(epoch) * 1000 - start - span / 2) <= span / 2 ? NOW : text
    // With no seconds, it stands for its whole minute.
    const reach = seconds ? 0 : 60_000
    const ms = ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds ?? 0)) * 1000 + reach
    const isWithin = (offset: number): boolean =>
      (((ms + offset * 60_000 - start) % DAY_MS) + DAY_MS) % DAY_MS <= span + reach
    return isWithin(0) || isWithin(offsetMinutes) ? NOW : text
  }
  return (record) =>
    record.replace(TIME, mask).replace(BEHIND_DATE, (text, ...[h, m, s]: string[]) => mask(text, h, m, s))
}
