// The values that calls have been given or have replied with, which later calls may need.
import { parseJson, isRecord } from '@dsh-chaos/core/internal'
import { looksLikeId, namesId, splitWords } from './words.ts'

const MAX_TEXT = 20_000
const MAX_VALUES = 200
const MAX_VALUE = 200
const LABEL_CHARS = 20

export interface Known {
  value: string | number
  /** How a script names it, if it may differ in the next run. */
  placeholder?: string
  /** The regex that takes it from a reply in prose, under the placeholder's name. */
  pick?: string
  /** The words of its own key or label. */
  key: string[]
  /** Those of the keys around it, and of its tool. */
  around: string[]
  isId: boolean
  isArgument?: boolean
}

function* plainValues(node: unknown, path: string[] = []): Generator<[string[], string | number]> {
  if (typeof node === 'number' || (typeof node === 'string' && node !== '' && node.length <= MAX_VALUE))
    yield [path, node]
  else if (Array.isArray(node) || isRecord(node))
    for (const [key, item] of Object.entries(node)) yield* plainValues(item, [...path, key])
}

/** Of a reply, it has the `text`, and the `name` that its step gives it. */
function valuesInJson(json: unknown, tool: string, name?: string, text = ''): Known[] {
  return [...plainValues(json)].slice(0, MAX_VALUES).map(([path, value], at) => {
    const keys = path.map(splitWords).filter(({ length }) => length > 0)
    const key = keys.at(-1) ?? []
    const isId = namesId(key) || (!!name && typeof value === 'string' && looksLikeId(value))
    const known = { value, key, around: [...keys.flat(), ...splitWords(tool)], isId }
    if (!name || typeof value !== 'string' || !(isId || /\d.*\d.*\d/.test(value))) return known
    if (path.every((part) => /^[\w-]+$/.test(part)))
      return { ...known, placeholder: `{{${[name, ...path].join('.')}}}` }
    const pick = pickFor(text, text.indexOf(value), value)
    return pick ? { ...known, placeholder: `{{${name}_id${at + 1}}}`, pick } : known
  })
}

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

/** By the words in front of it, which must not vary themselves. */
function pickFor(text: string, at: number, id: string): string | undefined {
  const label = /[^\d\n]*$/
    .exec(text.slice(Math.max(at - LABEL_CHARS, 0), at))![0]
    .replace(/^\w*(?=.*\w)/, '')
    .trimStart()
  const one = `${escaped(label)}${label ? '' : '\\b'}(?=[\\w-]*\\d)`
  const found = [...text.matchAll(new RegExp(`${one}([\\w-]+)`, 'g'))].findIndex((match) => match[1] === id)
  const source = `${found > 0 ? `(?:${one}[\\w-]+\\b[^]*?){${found}}` : ''}${one}([\\w-]+)`
  return found >= 0 && found < 10 && new RegExp(source).exec(text)?.[1] === id ? source : undefined
}

function valuesInProse(text: string, tool: string, name: string): Known[] {
  const context = (at: number): Pick<Known, 'key' | 'around'> => {
    const line = splitWords(text.slice(text.lastIndexOf('\n', at) + 1, at).slice(-80))
    return { key: line.slice(-2), around: [...line, ...splitWords(tool)] }
  }
  const ids = [...text.matchAll(/[\w-]+/g)].filter(
    ([word]) => looksLikeId(word) && !/^\d{4}-\d\d-\d\d|^\d+Z$/.test(word),
  )
  const quoted =
    /["'`]([^\s"'`][^"'`\n]{0,60})["'`](?!\s*:)|^\s*(?:[-*]|\[\w+\]) +([\w./-]+)|: +([\w./-]+)$|^([\w./-]+)$/gm
  const names = [...text.matchAll(quoted)].map((match): Known => {
    const value = match.slice(1).find(Boolean)!
    return {
      value: /^\d{1,9}$/.test(value) ? Number(value) : value,
      ...context(match.index + match[0].indexOf(value)),
      isId: false,
    }
  })
  return [
    ...ids.slice(0, 20).flatMap(({ 0: value, index }, number): Known[] => {
      const pick = pickFor(text, index, value)
      return pick ? [{ value, placeholder: `{{${name}_id${number + 1}}}`, pick, ...context(index), isId: true }] : []
    }),
    ...names.filter(({ value }) => typeof value === 'number' || (/\w/.test(value) && !looksLikeId(value))),
  ]
}

export const valuesGiven = (args: unknown, tool: string): Known[] =>
  valuesInJson(args, tool).map((known) => ({ ...known, isArgument: true }))

/** `name` is what the step calls its result. */
export function valuesIn(reply: string, tool: string, name: string): Known[] {
  const json = parseJson(reply)
  const all =
    typeof json === 'object'
      ? valuesInJson(json, tool, name, reply)
      : valuesInProse(reply.slice(0, MAX_TEXT), tool, name)
  return all.slice(0, MAX_VALUES)
}

/** How well a value fits an argument with these words, of a tool with those. From 4, it is tried before a new one. */
export function scoreFit({ key, around, isId, isArgument }: Known, words: string[], tool: string[]): number {
  const shared = (these: string[], those: string[]): number => these.filter((word) => those.includes(word)).length
  const subject = words.filter((word) => !/^(id|name|path|key|uuid)$/.test(word))
  const ofSubject =
    subject.length > 0
      ? 2 * Math.min(shared(subject, key) + shared(subject, around), 2)
      : Math.min(shared(tool.slice(1), around), 1)
  if (String(key) === String(words)) return 8 + ofSubject
  if (namesId(words)) return (isId ? 4 : 0) + ofSubject + Number(key.at(-1) === words.at(-1))
  const isName = /^(name|id)$/.test(key.at(-1) ?? '') || (!isArgument && key.length === 0)
  return Math.min(ofSubject, 2) + (key.at(-1) === words.at(-1) || isName ? 2 : 0)
}
