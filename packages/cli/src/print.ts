import { fstatSync, writeFileSync } from 'node:fs'

function write(text: string): Promise<void> {
  // Node's stream for a file does not notice when the disk takes only part of the text.
  if (fstatSync(process.stdout.fd).isFile()) return Promise.resolve(writeFileSync(process.stdout.fd, text))
  return new Promise((resolve, reject) => process.stdout.write(text, (error) => (error ? reject(error) : resolve())))
}

/** Writes to stdout, and rejects if the text was lost. A reader such as `head` that has left early loses nothing. */
export async function print(text: string): Promise<void> {
  try {
    if (text !== '') await write(text)
  } catch (error) {
    const failure = error as NodeJS.ErrnoException
    if (failure.code === 'EPIPE') return
    throw Object.assign(failure, { message: `stdout cannot be written: ${failure.message}` })
  }
}
