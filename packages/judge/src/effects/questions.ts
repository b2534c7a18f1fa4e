// Row 8: a difference that is neither proven harm nor accounted for. The user settles it with one line.
import { groupBy, list } from '@dsh-chaos/core/internal'
import type { Finding } from '@dsh-chaos/report-schema/internal'
import { finding, withAbout } from '../findings.ts'
import type { Reference } from '../reference.ts'
import { selectParts } from './kinds.ts'
import { partName, sizeOf, type Deviation, type Effects, type Part } from './parts.ts'
import { differingFields, pairUp } from './records.ts'
import { isUnsure } from './requests.ts'
import { deviationWords, mayShow, showStates } from './show.ts'

/** With more files of one folder, the question is about the folder. */
const MAX_FILES = 2

/** Words with a digit that dashes join, as in a date or a UUID, or a word in mixed case. */
const ID = /(?<![^\W_])(?:[^\W_]*\d[^\W_]*(?:-(?:[^\W_]*\d[^\W_]*|[a-f]{4}\b))*|[A-Z]*[a-z]+[A-Z][a-z]*[A-Z][^\W_]*)/g

const inList = (names: string[]): string => `[${names.map((name) => `'${name.replaceAll("'", "''")}'`).join(', ')}]`

/** `names` are the parts that it is about, as `expect.ignore` spells them. */
export function question(names: string[], message: string, otherwise?: string): Finding {
  const fix = `if that does no harm, run \`dsh-chaos accept\`, or write \`ignore: ${inList(names)}\` under \`expect\`; if it does, write \`strict: ${inList(names)}\`${otherwise ? `; ${otherwise}` : ''}`
  return { ...withAbout(names, finding('no-oracle', { message, fix })), question: { ignore: names } }
}

/** As a glob. A new name with an id in it, which no run with no fault has shown, will be another next time. */
function storeGlob({ store, change, unit }: Part): string {
  const glob = store.replace(/[[\]\\?#]|^!| $/g, '\\$&')
  const isNew = unit !== 'request' && unit !== 'connection' && !change?.was && store === change?.path
  return isNew ? glob.replace(ID, (id) => (id.length >= 8 ? '*' : id)) : glob
}

/** The narrowest names that hold all of a difference, and the difference in words. */
function describe(deviation: Deviation): { names: string[]; words: string } {
  const { part, extra, lacking, gone, kept } = deviation
  const name = partName({ store: storeGlob(part), section: part.section })
  if (extra.some(isUnsure))
    return { names: [name], words: 'got a request of which it is unknown whether it took effect, or took effect again' }
  const pairs = part.unit === 'file' ? [] : pairUp([...lacking, ...gone], [...extra, ...kept])
  const fields = [...new Set(pairs.flatMap(differingFields))]
  const isNarrow = 2 * pairs.length === sizeOf(deviation) && fields.length <= 5 && !fields.includes('')
  const names = fields.map((field) => `${name}${part.section ? '.' : '#'}${field}`)
  const words = deviationWords(
    { ...deviation, extra: [...extra, ...kept], kept: [] },
    pairs.length,
    fields.filter(Boolean),
  )
  return { names: isNarrow ? names : [name], words }
}

function commonFolder(paths: string[]): string {
  let shared = paths[0]!
  for (const path of paths) while (!path.startsWith(shared)) shared = shared.slice(0, -1)
  return shared.slice(0, shared.lastIndexOf('/') + 1).replace(/^(~|\/[^/]*)?\/$/, '')
}

/** One question for each store, or for each folder in which many differ. `than` is what the run is held against. */
export function askAbout(deviations: Deviation[], { shows }: Reference, than: string): Finding[] {
  const storeOf = ({ part }: Deviation): string => (part.unit === 'request' ? part.key : part.store)
  const groups = [...groupBy(deviations, (one) => /^(~\/|\/[^/]*\/)?[^/]*/.exec(storeOf(one))![0]).values()].flatMap(
    (all) => {
      const stores = groupBy(all, storeOf)
      const folder = stores.size > MAX_FILES ? commonFolder([...stores.keys()]) : ''
      return (folder ? [all] : [...stores.values()]).map((own) => ({ folder, own }))
    },
  )
  return groups.map(({ folder, own }) => {
    const described = own.map(describe)
    const message = `Compared with ${than}, ${list(
      own.map(({ part }, at) => `${partName(part)} ${described[at]!.words}`),
      4,
    )}.`
    const found = question(folder ? [folder] : [...new Set(described.flatMap(({ names }) => names))], message)
    const got: Effects = new Map(own.map(({ part }) => [part.key, part]))
    const usual: Effects = new Map(own.flatMap((one) => (one.usual ? [[one.part.key, one.usual]] : [])))
    return own.every(({ part }) => mayShow(part, shows))
      ? {
          ...found,
          states: showStates(
            [
              ['Got', got],
              ['With no fault', usual],
            ],
            shows,
          ),
        }
      : found
  })
}

/** Asks each question once, unless the scenario answers it: one under `expect.strict` is a failure. */
export function withAnswers(findings: Finding[], { expect }: Reference): Finding[] {
  const [isIgnored, isStrict] = [expect.ignore, expect.strict].map((entries) => {
    const select = selectParts(entries)
    return (name: string): boolean => {
      const [store = '', rest = ''] = name.split(/(?<!\\)#(.*)/).map((text) => text.replaceAll('\\', ''))
      return ['', ...rest.split('.')].some((_, at) => select({ store, section: rest.split('.', at).join('.') }).isWhole)
    }
  }) as [(name: string) => boolean, (name: string) => boolean]
  const distinct = new Map(findings.map((found) => [String([found.code, found.about ?? found.message]), found]))
  return [...distinct.values()].flatMap((found): Finding[] => {
    const { message, about, states, attempts, question: asked } = found
    if (!asked?.ignore?.some(isStrict))
      return asked?.ignore?.every((name) => /^(calls#|expect\.done)/.test(name) && isIgnored(name)) ? [] : [found]
    return [
      { code: 'forbidden-effect', message: `${message} That is under \`expect.strict\`.`, about, states, attempts },
    ]
  })
}
