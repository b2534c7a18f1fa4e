/** The slow tier samples what is longest, to keep CI short. `FULL=1` runs it all. */
export const FULL = Boolean(process.env.FULL)

/** Every nth item, from the one at `first`. */
export const sample = (items, nth, first = 0) => items.filter((_, at) => FULL || at % nth === first)
