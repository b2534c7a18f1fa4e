// Every start of DSH empties the profile's `cordis.yml`, writes it again and reads it, with no lock. The first start
// makes the profile's other files that way. So one that starts beside another, ours or not, may find the profile
// half-written. It then ends before it loads any plugin.
import { setTimeout as sleep } from 'node:timers/promises'

const HALF_WRITTEN = [
  /config (file )?.*\/cordis\.yml/,
  /(EEXIST|ENOENT).*\/profiles\//,
  /Cannot find package '@deepseek-ai\/.*\/profiles\//,
  /Unexpected end of JSON input[^]*at readProfileManifest/,
  /\/profiles\/.*\/cordis\.patch\.yml must be a top-level/,
]
const MAX_STARTS = 6
const MAX_PAUSE_MS = 200

/** Starts DSH until it does not lose that race. `complaint` gives the stderr of a start that did no work. */
export async function despiteBootRace<T>(
  start: () => Promise<T>,
  complaint: (started: T) => string | undefined,
): Promise<T> {
  for (let starts = 1; ; starts++) {
    const started = await start()
    const said = complaint(started) ?? ''
    if (starts === MAX_STARTS || !HALF_WRITTEN.some((symptom) => symptom.test(said))) return started
    // Two that met would otherwise start again in step.
    await sleep(Math.random() * MAX_PAUSE_MS)
  }
}
