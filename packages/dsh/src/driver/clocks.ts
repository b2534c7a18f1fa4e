/** Monotonic clocks can never be put back, so their lead outlives a trial. The date's does not. */
const lead = { monotonic: 0, date: 0 }
let installed = false

function install(): void {
  installed = true
  const date = Date.now
  const now = performance.now.bind(performance)
  const nanos = process.hrtime.bigint
  Date.now = () => date() + lead.date
  globalThis.Date = new Proxy(Date, {
    construct: (real, args, target) => Reflect.construct(real, args.length > 0 ? args : [Date.now()], target) as Date,
  })
  performance.now = () => now() + lead.monotonic
  const bigint = (): bigint => nanos() + BigInt(lead.monotonic) * 1_000_000n
  const hrtime = ([seconds, rest]: [number, number] = [0, 0]): [number, number] => {
    const elapsed = bigint() - BigInt(seconds) * 1_000_000_000n - BigInt(rest)
    return [Number(elapsed / 1_000_000_000n), Number(elapsed % 1_000_000_000n)]
  }
  process.hrtime = Object.assign(hrtime, { bigint })
}

/** Makes every clock of this process movable. Call it before any plugin keeps a reference to one. */
export function ownClocks(): { advance(ms: number): void; resetDate(): void } {
  if (!installed) install()
  return {
    advance(ms) {
      lead.monotonic += ms
      lead.date += ms
    },
    resetDate: () => void (lead.date = 0),
  }
}
