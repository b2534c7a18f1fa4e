// Where the commands and the replies of RESP2 and RESP3 end.
import { assertSize, ProtocolError } from './protocol.ts'

const LF = 10
const ARRAY = 42
const BULK = 36

function numberAt(bytes: Buffer, from: number, to: number): number {
  let number = 0
  for (let at = from; at < to; at++)
    number = number * 10 + (bytes[at]! - 48 >= 0 && bytes[at]! <= 57 ? bytes[at]! - 48 : NaN)
  return number
}

export interface Command {
  length: number
  /** Its word at this place, of which the first is its name. */
  word(at: number): string | undefined
  words(): string[]
}

/** Returns a function that finds the command at the front of some bytes. Until it has, it must be given more of the same. */
export function commandReader(): (bytes: Buffer) => Command | undefined {
  let at = 0
  let count = 0
  /** Where each word starts and ends. */
  let edges: number[] = []

  function readLength(bytes: Buffer, type: number): { number: number; next: number } | undefined {
    const end = bytes.indexOf(LF, at)
    if (end < 0) return void assertSize(bytes.length)
    const number = bytes[at] === type ? numberAt(bytes, at + 1, end - 1) : NaN
    if (Number.isNaN(number)) throw new ProtocolError("bytes that are not Redis's protocol")
    return { number, next: end + 1 }
  }

  return (bytes) => {
    if (at === 0 && bytes[0] !== ARRAY) {
      const length = bytes.indexOf(LF) + 1
      const inline = bytes.toString('utf8', 0, length).match(/\S+/g) ?? []
      return length > 0
        ? { length, word: (place) => inline[place], words: () => inline }
        : void assertSize(bytes.length)
    }
    if (at === 0) {
      const head = readLength(bytes, ARRAY)
      if (!head) return undefined
      count = head.number
      at = head.next
    }
    while (edges.length < 2 * count) {
      const bulk = readLength(bytes, BULK)
      if (!bulk) return undefined
      const end = bulk.next + bulk.number
      assertSize(end)
      if (end + 2 > bytes.length) return undefined
      edges.push(bulk.next, end)
      at = end + 2
    }
    const own = edges
    const length = at
    const word = (place: number): string | undefined =>
      2 * place < own.length ? bytes.toString('utf8', own[2 * place], own[2 * place + 1]) : undefined
    at = 0
    edges = []
    return { length, word, words: () => Array.from({ length: own.length / 2 }, (_, place) => word(place)!) }
  }
}

export const encodeCommand = (words: string[]): Buffer =>
  Buffer.from(`*${words.length}\r\n${words.map((word) => `$${Buffer.byteLength(word)}\r\n${word}\r\n`).join('')}`)

/** By its type, how many more values a line with the number 1 announces. An attribute is no value itself. */
const NESTED: Record<string, number> = { '*': 1, '~': 1, '>': 1, '%': 2, '|': 2 }

/** Returns a function that reads up to the end of a value, and then gives its first line too. */
export function replyScanner(): (chunk: Buffer, from: number) => { to: number; head?: string } {
  let values = 1
  let skip = 0
  let line = ''
  let first: string | undefined
  return (chunk, from) => {
    let at = from
    while (skip > 0 || values > 0) {
      const end = skip > 0 ? -1 : chunk.indexOf(LF, at)
      if (end < 0) {
        const to = skip > 0 ? Math.min(at + skip, chunk.length) : chunk.length
        if (skip > 0) skip -= to - at
        else line += chunk.toString('latin1', at)
        at = to
        if (at === chunk.length && (skip > 0 || values > 0)) return { to }
        continue
      }
      const whole = line + chunk.toString('latin1', at, end)
      const type = whole[0]!
      first ??= whole.slice(0, -1)
      line = ''
      at = end + 1
      if (type !== '|') values--
      if (type in NESTED) values += NESTED[type]! * Math.max(Number.parseInt(whole.slice(1)), 0)
      else if ('$=!'.includes(type) && whole[1] !== '-') skip = Number.parseInt(whole.slice(1)) + 2
    }
    const head = first
    values = 1
    first = undefined
    return { to: at, head }
  }
}
