import { isRecord } from '../../json.ts'

/** These say what a value is or where it is from. Changing one would change its shape, not its data. */
export const LABELS = new Set(['type', 'kind', 'mimeType', 'path'])

export interface Part {
  value: unknown
  /** A copy of the whole with this part replaced. */
  replace(value: unknown): unknown
}

/** Every piece of data in a value, outermost first. The value itself is never changed. */
export function* parts(
  value: unknown,
  replace: Part['replace'] = (whole) => whole,
  seen = new Set<unknown>(),
): Generator<Part> {
  if (seen.has(value)) return
  yield { value, replace }
  if (Array.isArray(value)) {
    seen.add(value)
    for (const [at, item] of value.entries()) yield* parts(item, (next) => replace(value.with(at, next)), seen)
  } else if (isRecord(value)) {
    seen.add(value)
    for (const key of Object.keys(value).sort()) {
      if (!LABELS.has(key)) yield* parts(value[key], (next) => replace({ ...value, [key]: next }), seen)
    }
  }
}
