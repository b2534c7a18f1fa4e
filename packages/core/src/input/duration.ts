const UNITS: [RegExp, number][] = [
  [/^(ms|millis(econds?)?|)$/, 1],
  [/^(s|secs?|seconds?)$/, 1000],
  [/^(m|mins?|minutes?)$/, 60_000],
  [/^(h|hours?)$/, 3_600_000],
]

/** Milliseconds from `500ms`, `30s`, `1.5 min` or a bare number; undefined if it is none of these. */
export function parseDuration(value: number | string): number | undefined {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?)\s*([a-z]*)$/.exec(String(value).trim().toLowerCase()) ?? []
  const factor = UNITS.find(([spelling]) => spelling.test(unit))?.[1]
  return amount === undefined || factor === undefined ? undefined : Math.round(Number(amount) * factor)
}
