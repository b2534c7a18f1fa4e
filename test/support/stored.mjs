import { read, repo } from './cli.mjs'

export const stored = (name) => repo('test/stored/v1', name)

/** A report that an earlier command wrote: `test`, `repeats`, `explore` or `run`. */
export const storedReport = (kind) => JSON.parse(read(stored(`${kind}.json`)))

const FREE_TEXT =
  /^(name|task|message|fix|summary|tool|args|result|answer|ending|command|path|detail|call|reason|repeatCommand|file|code|judged|status|outcome|route|skipped|cwd|against|version|section|unit|label)$/

/** The report with this text wherever a user, a tool or a model could have put it. */
export function withText(report, text) {
  return JSON.parse(JSON.stringify(report), (key, value) => {
    if (key === 'diff') return `${text.replaceAll('\n', '')}\n+x`
    if (key === 'notes' || key === 'tags' || key === 'fixed') return [text]
    return FREE_TEXT.test(key) && typeof value === 'string' && value !== 'dsh-tool-chaos' ? text : value
  })
}
