// Mends the stand-ins' answers, by trying the same work again, until the program can use them.
import { splitWords } from '../words.ts'
import { readComplaints } from './complaints.ts'
import { blindRemedies, remediesFor, SUCCESS_FLAGS, type Remedy } from './remedies.ts'
import type { Entry, StandIns } from './stand-ins.ts'

const MAX_ROUNDS = 25
/** Of the requests that a complaint may be about, and of the reads that are refused in turn. */
const MAX_SUSPECTS = 3
const MAX_WORDS = 120
/** What any API may wrap its answer in. */
const WRAPPERS =
  'data result results items value values records response content body attributes fields properties meta'

export interface Said {
  failed: boolean
  text: string
}

export interface Tried<T> {
  said: T
  asked: Entry[]
}

export interface Fitting<T> {
  standIns: StandIns
  attempt(this: void): Promise<T>
  /** What the program says of this work. Its words may be the keys that it looks for. */
  about: string
  /** The texts among its arguments. */
  given?: string[]
  /** No more is tried once it holds. */
  isOver(this: void): boolean
  /** It also looks for answers that the program has quietly thrown away. */
  probes: boolean
}

const collection = ({ service, name }: Entry): string => `${service} ${name.replace(/[^/]*$/, '')}`
const course = ({ said, asked }: Tried<Said>): string =>
  `${said.failed} ${said.text.replace(/\d+/g, '')} ${String(asked.map(({ name }) => name))}`

function keysFor({ name }: Entry, about: string): string[] {
  const spelled =
    `${name.split(/[/ .]/).slice(1).reverse().join(' ')} ${WRAPPERS} ${about}`.match(/\b[A-Za-z][A-Za-z_]+\b/g) ?? []
  const keys = spelled.flatMap((word) => [
    word.replace(/^[A-Z](?=[a-z])/, (first) => first.toLowerCase()),
    ...splitWords(word).flatMap((one) => [one, `${one}s`.replace(/(?<![aeiou])ys$/, 'ies')]),
  ])
  return [...new Set(keys)]
    .filter((key) => key.length > 2 && !/^(error|errors|then|next|constructor)$/.test(key))
    .slice(0, MAX_WORDS)
}

/** The keys that an error's names may stand for: `botUserId` for `user_id`, say. */
const namedIn = (error: string): string[] =>
  (error.slice(0, 1000).match(/\b[a-z]+(?:[A-Z][a-z]+|_[a-z]+)+\b/g) ?? []).slice(0, 5).flatMap((name) => {
    const words = splitWords(name)
    const ends = words.slice(1).map((_, at) => words.slice(at).join('_'))
    return ends.flatMap((key) => [key, key.replace(/_(.)/g, (_, next: string) => next.toUpperCase())])
  })

/** The likeliest first. */
function* remediesAfter(
  { said, asked }: Tried<Said>,
  { about, given = [] }: Pick<Fitting<unknown>, 'about' | 'given'>,
): Generator<{ remedy: Remedy; targets: Entry[]; isBlind: boolean }> {
  const complaints = readComplaints(said.text)
  const suspects = asked
    .filter(({ isRefused }) => !isRefused)
    .slice(-MAX_SUSPECTS)
    .reverse()
  for (const [suspect, isBlind] of [
    ...suspects.map((one) => [one, false] as const),
    ...suspects.slice(0, 1).map((one) => [one, true] as const),
  ]) {
    const words = keysFor(suspect, about)
    const remedies = isBlind
      ? blindRemedies(
          suspect.body,
          words,
          given.filter((value) => said.text.includes(value)),
          namedIn(said.text),
        )
      : complaints.flatMap((one) => remediesFor(one, suspect.body, words))
    // If it fell back on this read, it could not use the one before it either.
    const alike = asked.filter((one) => !one.isWrite && !one.isRefused && collection(one) === collection(suspect))
    for (const targets of alike.length > 1 && alike.includes(suspect) ? [alike, [suspect]] : [[suspect]])
      for (const remedy of remedies) yield { remedy, targets, isBlind }
  }
}

/** Gives how the work went in the end. If that cannot be made to work, the answers stay as they were, and it gives the furthest failure. */
export async function fitReplies<T extends Said>({
  standIns,
  attempt,
  about,
  given,
  isOver,
  probes,
}: Fitting<T>): Promise<Tried<T>> {
  const history: [Entry, unknown][] = []
  const once = async (): Promise<Tried<T>> => standIns.during(attempt).then(([said, asked]) => ({ said, asked }))

  function undo(mark: number): void {
    for (const [entry, body] of history.splice(mark).reverse()) entry.body = body
  }

  function apply(remedy: Remedy, targets: Entry[]): void {
    for (const entry of targets) {
      history.push([entry, entry.body])
      entry.body = remedy.reduce((body, edit) => edit(body, entry.serial), entry.body)
    }
  }

  /** Keeps the fewest of its edits that help, which it finds by halves. */
  async function tryRemedy(
    remedy: Remedy,
    targets: Entry[],
    helps: (tried: Tried<T>) => boolean,
  ): Promise<Tried<T> | undefined> {
    if (remedy.length === 0 || isOver()) return undefined
    const mark = history.length
    apply(remedy, targets)
    const tried = await once()
    undo(mark)
    if (!helps(tried)) return undefined
    const half = remedy.length >> 1
    const isAsGood = (other: Tried<T>): boolean => helps(other) && (tried.said.failed || !other.said.failed)
    const fewer =
      half > 0 &&
      ((await tryRemedy(remedy.slice(0, half), targets, isAsGood)) ??
        (await tryRemedy(remedy.slice(half), targets, isAsGood)))
    if (!fewer) apply(remedy, targets)
    return fewer || tried
  }

  async function step(last: Tried<T>, heard: Set<string>): Promise<Tried<T> | undefined> {
    for (const { remedy, targets, isBlind } of remediesAfter(last, { about, given })) {
      const gotFurther = ({ said, asked }: Tried<T>): boolean =>
        asked.length > last.asked.length ||
        (asked.length === last.asked.length &&
          (!isBlind || readComplaints(said.text).length > 0 || remedy === SUCCESS_FLAGS))
      const next = await tryRemedy(
        remedy,
        targets,
        (tried) => !tried.said.failed || (!heard.has(course(tried)) && gotFurther(tried)),
      )
      if (next) return next
    }
    return undefined
  }

  async function mend(first: Tried<T>): Promise<Tried<T>> {
    const mark = history.length
    const heard = new Set<string>()
    let last = first
    let ownWords: Tried<T> | undefined
    while (last.said.failed && heard.size < MAX_ROUNDS) {
      if (readComplaints(last.said.text).length === 0) ownWords = last
      const next = await step(last, heard.add(course(last)))
      if (!next) break
      last = next
    }
    if (!last.said.failed) return last
    undo(mark)
    return ownWords ?? last
  }

  async function withRefused(entry: Entry, usual: Tried<T>): Promise<Tried<T>> {
    entry.isRefused = true
    const tried = await once()
    const fellBack = (one: Tried<T>): Entry[] => one.asked.filter((own) => !usual.asked.includes(own))
    const mended = fellBack(tried).length > 0 ? await mend(tried) : tried
    for (const own of fellBack(mended)) own.isFallback = true
    entry.isRefused = false
    return mended
  }

  /** An answer with which the program goes on as it does with none has been thrown away, or is too empty to show. */
  async function enrich(entry: Entry, usual: Tried<T>): Promise<Tried<T>> {
    const without = course(await withRefused(entry, usual))
    if (without !== course(usual)) return usual
    for (const remedy of blindRemedies(entry.body, keysFor(entry, about))) {
      const mark = history.length
      const tried = await tryRemedy(remedy, [entry], (one) => course(one) !== without)
      const mended = tried && (await mend(tried))
      if (mended && !mended.said.failed && course(mended) !== without) return mended
      undo(mark)
    }
    return usual
  }

  let tried = await mend(await once())
  const reads = probes && !tried.said.failed ? tried.asked.filter(({ isWrite }) => !isWrite) : []
  for (const entry of reads.slice(0, MAX_SUSPECTS))
    if (!isOver() && tried.asked.includes(entry)) tried = await enrich(entry, tried)
  return tried
}
