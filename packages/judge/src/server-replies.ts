// On `direct`: whether an MCP tool's reply tells what became of the requests that it made.
import { cut, isRead, isTool, isWrite, hashText, list, serverPrefix, stringify } from '@dsh-chaos/core/internal'
import type { Finding, Observation } from '@dsh-chaos/report-schema/internal'
import type { Fact } from './effects/notes.ts'
import { compare } from './effects/parts.ts'
import { question } from './effects/questions.ts'
import { differingFields, pairUp } from './effects/records.ts'
import { finding, shownBy, withAbout } from './findings.ts'
import type { Reference } from './reference.ts'
import { readTrace, type TracedAttempt } from './trace.ts'

/** Says that there is nothing. A reply with any other new word may be telling of the error, and gets a question. */
const NOTHING =
  'no none not null undefined nothing empty true false zero found result item match matching data record entry there are is were was in for of the this'

/** A tool's call, with those that it made to services. */
interface Exchange {
  call: TracedAttempt
  made: TracedAttempt[]
}

interface Case extends Exchange {
  /** The same call in the runs with no fault. */
  usual: Exchange
  twin?: Exchange
  /** The first request that a fault hit, and that never went through. */
  failed: TracedAttempt
}

export function serverExchanges(run: Observation): Exchange[] {
  const { attempts } = readTrace(run)
  const calls = attempts.filter((one) => isTool(one) && one.reply && serverPrefix(one.tool))
  return calls.map((call) => ({ call, made: attempts.filter(({ parent, service }) => service && parent === call.id) }))
}

const isSame = (one: TracedAttempt, other: TracedAttempt): boolean =>
  one.service === other.service && one.tool === other.tool
const worked = ({ outcome }: TracedAttempt): boolean => outcome === 'ok'
const isSureWrite = (request: TracedAttempt): boolean => isWrite(request) && !request.effect!.mayRead
const quoted = ({ reply }: TracedAttempt): string =>
  `It replied: ${cut(reply!.text.replace(/\s+/g, ' '), 200) || '(nothing)'}`

/** After a fault on another call, a different answer may be the true one. So only the first such call and its retries are judged. */
function findCases(seen: Observation, { baseline, again }: Reference): Case[] {
  const all = serverExchanges(seen)
  const first = all.findIndex(({ call, made }) => [call, ...made].some(({ faults }) => faults.length > 0))
  const isAlike = ({ call }: Exchange): boolean => call.reply!.written === all[first]?.call.reply!.written
  const [usual, twin] = [baseline, again].map((run) => serverExchanges(run)[first])
  if (!usual || !isAlike(usual) || !worked(usual.call)) return []
  return all.slice(first).flatMap(({ call, made }, at, rest) => {
    const failed = made.find(
      (one) =>
        one.faults.length > 0 &&
        one.outcome === 'error' &&
        !made.some((later) => later.id > one.id && isSame(one, later) && worked(later)),
    )
    return failed && call.faults.length === 0 && rest.slice(0, at + 1).every(isAlike)
      ? { call, made, usual, twin, failed }
      : []
  })
}

function showsError({ call, failed }: Case, seen: Observation): boolean {
  const { text, soundsWorse } = call.reply!
  const { message } = readTrace(seen).decisions.find(({ id }) => id === failed.id)!.decision
  const status = /^HTTP_([45]\d\d)$/.exec(failed.code ?? '')?.[1]
  return (
    !!soundsWorse ||
    text.toLowerCase().includes(message.toLowerCase()) ||
    (!!status && text.split(/\W/).includes(status))
  )
}

/** An answer that differs even with no fault shows nothing. */
function answerDiffers({ call, usual, twin }: Case): boolean {
  const [own = [], first = [], second = first] = [call, usual.call, twin?.call].map((one) => one?.reply!.hashes)
  const steady = first.findIndex((hash, at) => hash === second[at])
  return steady >= 0 && own[steady] !== first[steady]
}

/** Without their endings. What has a digit is a value. */
const wordsIn = (text: string): string[] =>
  (
    text
      .replace(/\\[nrt]/g, ' ')
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? []
  ).flatMap((word) => (/\d/.test(word) ? [] : word.replace(/(ies|es|s|e|y)$/, '')))

function hiddenFailure(own: Case, seen: Observation): Finding[] {
  const { call, made, usual, failed } = own
  const fellBack = made.some(
    (one) => one.id > failed.id && worked(one) && !usual.made.some((other) => isSame(one, other)),
  )
  if (fellBack || usual.made.some(isSureWrite) || !answerDiffers(own)) return []
  const rule = seen.trial.rules.find(({ id }) => id === failed.faults[0]!.ruleId)
  const known = new Set(
    wordsIn([NOTHING, call.tool, failed.tool, usual.call.reply!.text, rule?.text, stringify(rule?.json)].join(' ')),
  )
  const what = `${failed.tool} failed, and ${call.tool} gave another answer than with no fault`
  return wordsIn(call.reply!.text).every((word) => known.has(word))
    ? [withAbout([call.tool], finding('hidden-error', `${what}, with no sign of that. ${quoted(call)}`))]
    : [
        question(
          [`calls#${call.tool}`],
          `${what}, as a success. It is unknown whether its words tell of the error. ${quoted(call)}`,
          'or set `isError`',
        ),
      ]
}

/** It read another member of a collection in place of the one that it wanted, and wrote what it found there. */
function wrongSource({ call, made, usual, failed }: Case, seen: Observation, { world }: Reference): Finding[] {
  const collection = ({ service, tool }: TracedAttempt): string => `${service} ${tool.replace(/[^/]*$/, '')}`
  const later = made.filter((one) => one.id > failed.id && worked(one))
  const other = later.find(
    (one) => isRead(one) && collection(one) === collection(failed) && !usual.made.some((theirs) => isSame(one, theirs)),
  )
  if (!other || failed.tool.split('/').length < 3) return []
  return compare(world.read(seen), world.end).flatMap(({ part, extra, lacking }) => {
    const write = later.find(({ service, effect }) => service === part.store && effect?.operation === part.section)
    const fields = pairUp(lacking, extra).flatMap(differingFields)
    const message = `${failed.tool} failed, so ${call.tool} took ${other.tool} in its place, sent ${part.section} with another ${list(fields)}, and reported a plain success.`
    return write && fields.length > 0 ? withAbout([call.tool], finding('hidden-error', message)) : []
  })
}

function falseFailure({ call, made, usual, failed }: Case): Finding[] {
  const writes = (all: TracedAttempt[]): TracedAttempt[] =>
    all.filter((one) => isSureWrite(one) && one.effect!.record !== undefined)
  const accepted = writes(made).filter((one) => worked(one) && one.applied === 'yes' && one.id < failed.id)
  const risky = accepted.filter(({ effect }) => !effect!.isIdempotent && !effect!.key)
  if (risky.length === 0 || accepted.length !== writes(usual.made).length || accepted.length !== writes(made).length)
    return []
  const message = `${call.tool} saw ${list(risky.map(({ tool }) => tool))} accepted, and reported a failure when ${failed.tool} then failed. ${quoted(call)}`
  // An id that is only part of the failed request's address tells the caller nothing.
  const words = call.reply!.text.split(/[^\w/-]/).map((word) => hashText(word))
  return risky.some(({ receipt }) => words.includes(receipt?.id ?? '')) ||
    /\b(was|been|successfully) \w+ed\b/i.test(call.reply!.text.replace(/request was refused|connection was \w+/gi, ''))
    ? [
        question(
          [`calls#${call.tool}`],
          `${message} It is unknown whether that tells its caller not to repeat the call.`,
        ),
      ]
    : [withAbout([call.tool], finding('false-failure', message))]
}

export function judgeServerReplies(seen: Observation, reference: Reference): { findings: Finding[]; facts: Fact[] } {
  const findings = findCases(seen, reference).flatMap((own) => {
    const ofSuccess = (): Finding[] =>
      showsError(own, seen) ? [] : [...hiddenFailure(own, seen), ...wrongSource(own, seen, reference)]
    return (worked(own.call) ? ofSuccess() : falseFailure(own)).map((found) => shownBy([own.failed, own.call], found))
  })
  const unmarked = serverExchanges(seen).filter(({ call }) => call.reply!.isPlainError)
  const message = `${list([...new Set(unmarked.map(({ call }) => call.tool))])} gives an error as plain text, with no isError.`
  return {
    findings,
    facts: unmarked.length > 0 && readTrace(seen).faulted ? [{ name: 'error as plain text', message }] : [],
  }
}
