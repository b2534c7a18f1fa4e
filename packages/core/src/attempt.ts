/** Undefined if it throws: a file or a process may vanish at any moment, or be another user's. */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}
