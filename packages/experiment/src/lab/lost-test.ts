import { shell, type CaptureOptions } from '@dsh-chaos/host/internal'

/** A command that is run only for its exit code. */
const TEST = /^(! |(test|\[\[?|cmp|diff) |(.* \| )?grep( -\w+)* -\w*q)/
const STOPS_ON_ERROR = /\bset (-\w+ )*(-\w*e|-o errexit)/

/** `listing` is a function as bash prints it: a statement of its body is indented once, and all but the last end in `;`. */
function lostIn(listing: string): string | undefined {
  if (/\$\?|PIPESTATUS|BASH_REMATCH/.test(listing)) return undefined
  const statements = [...listing.matchAll(/^ {4}(\S.*);$/gm)].map((match) => match[1]!)
  return statements.find((statement) => {
    const parts = statement.split(/ (?:&&|\|\|) /)
    // `set -e` passes over a negation, and over all but the last of a chain.
    const stops = STOPS_ON_ERROR.test(listing) && !statement.startsWith('! ') && !statement.includes(' && ')
    return !stops && parts.every((part) => TEST.test(part))
  })
}

/** A shell's exit code is that of its last command. Finds a test before that one, whose failure nobody would see. */
export async function lostTest(command: string, options: CaptureOptions): Promise<string | undefined> {
  if (!/[;\n]/.test(command.trim())) return undefined
  return lostIn((await shell(`check() {\n${command}\n}; declare -f check`, options)).stdout)
}
