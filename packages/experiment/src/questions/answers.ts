// Writes answers into a scenario file.
import { isUtf8 } from 'node:buffer'
import { existsSync, readFileSync } from 'node:fs'
import { attempt, InputError, isRecord, stringify } from '@dsh-chaos/core/internal'
import { parseYaml, readText, readYaml, withAddition } from '@dsh-chaos/scenario/internal'
import { writeAtomic } from '../output/write.ts'

/** Keys of `expect`. */
export interface Answers {
  ignore?: string[]
  strict?: string[]
  gaveUp?: string
}

type Fields = Record<string, unknown>

const fieldsOf = (value: unknown): Fields => (isRecord(value) ? value : {})
const readFields = (file: string): Fields => fieldsOf(readYaml(file, { allowsJs: () => true }).value)
const texts = (value: unknown): string[] => [value ?? []].flat().map(String)

/** The same for scenarios that test the same program. */
const subjectOf = ({ mcp, agent, plugins }: Partial<Record<'mcp' | 'agent' | 'plugins', unknown>>): string =>
  stringify([mcp, agent, plugins])

/** Those that a scenario has. With `mcp`, only if it has these servers. */
export function answersIn(file: string, of?: object): Answers {
  const fields = readFields(file)
  const { ignore, strict, gaveUp } = fieldsOf(
    of === undefined || subjectOf(of) === subjectOf(fields) ? fields.expect : {},
  )
  return { ignore: texts(ignore), strict: texts(strict), gaveUp: texts(gaveUp)[0] }
}

/** The text of a scenario with these answers added. It is read back, and must differ in nothing else. */
export function withAnswers(text: string, file: string, answers: Answers): string {
  const read = (source: string): Fields =>
    fieldsOf(parseYaml(source.replace(/^\uFEFF/, '').replace(/\r\n/g, '\n'), file, { allowsJs: () => true }).value)
  return Object.entries(answers).reduce((before, [key, given]: [string, string | string[] | undefined]) => {
    const fields = read(before)
    const old = texts(fieldsOf(fields.expect)[key])
    const fresh = texts(given).filter((one) => !old.some((had) => `|${had}|`.includes(`|${one}|`)))
    if (fresh.length === 0) return before
    const whole = typeof given === 'string' ? [...old, given].join('|') : [...old, ...fresh]
    const after = withAddition(before, 'expect', key, typeof whole === 'string' ? whole : fresh)
    const wanted = { ...fields, expect: { ...fieldsOf(fields.expect), [key]: whole } }
    if (after !== undefined && stringify(attempt(() => read(after))) === stringify(wanted)) return after
    const fix = `write \`${key}: ${JSON.stringify(whole)}\` under \`expect\` yourself`
    throw new InputError(
      file,
      `its \`expect\` is written in a way that cannot be edited safely, such as with an alias`,
      fix,
    )
  }, text)
}

/** With `learned`, a file that is not there is first made from that scenario. */
export function writeAnswers({ file, learned }: { file: string; learned?: string }, answers: Answers): void {
  if (!file)
    throw new InputError(
      'accept',
      'this scenario was given as an object, and has no file',
      `add ${JSON.stringify(answers)} to its \`expect\``,
    )
  if (learned && existsSync(file) && subjectOf(readFields(file)) !== subjectOf(readFields(learned)))
    throw new InputError(file, 'this file is there already, and is for another program', 'rename it, and accept again')
  // Its paths then start from its own folder.
  const text = learned && !existsSync(file) ? readText(learned).replace(/^dir: .*\n/m, '') : undefined
  if (text === undefined) readText(file)
  const bytes = text === undefined ? readFileSync(file) : Buffer.from(text)
  if (!isUtf8(bytes) || bytes.includes(0))
    throw new InputError(file, 'only a file in UTF-8 can be edited', 'save it as UTF-8, and accept again')
  writeAtomic(file, withAnswers(bytes.toString(), file, answers))
}
