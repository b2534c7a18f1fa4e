import { execFileSync } from 'node:child_process'

/** CI samples what is longest. `FULL=1` runs it all. */
export const FULL = Boolean(process.env.FULL)

function commitNumber() {
  try {
    const options = { cwd: import.meta.dirname, encoding: 'utf8', stdio: 'pipe' }
    return Number.parseInt(execFileSync('git', ['rev-parse', 'HEAD'], options).slice(0, 8), 16)
  } catch {
    return 0
  }
}

/** Differs from commit to commit, so that no item is left out for ever. `SAMPLE=N` chooses another. */
const ROTATION = Number(process.env.SAMPLE ?? commitNumber())

/** Every nth item. Samples with different shifts, below `nth`, have no item in common. */
export const sample = (items, nth, shift = 0) =>
  items.filter((_, at) => FULL || at % nth === (ROTATION + shift) % Math.min(nth, items.length))

/** True at every nth commit. With different shifts, below `nth`, it is never true at the same one. */
export const atEvery = (nth, shift = 0) => FULL || (ROTATION + shift) % nth === 0
