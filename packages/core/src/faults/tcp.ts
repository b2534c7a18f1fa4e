// One statement, command, mail, exchange of bytes or connection. Its transport gives a failure the protocol's own form.
import type { ToolFault } from '../fault.ts'
import { disconnect } from './disconnect.ts'
import { httpError } from './http/error.ts'
import { CONNECTION_DROPPED, httpFailure } from './http/failure.ts'
import { httpLoseResult } from './http/lose-result.ts'
import { lateCommit } from './late-commit.ts'
import { failure } from './shared/failure.ts'
import { OUTAGE } from './shared/outage.ts'

const UNIQUE_KEY =
  'Give the record a unique key that comes from the job, such as the order, so that a second try adds nothing. Where that cannot be done, do not try again.'

/** It does not reach the server. With `how: reset`, the client gets no reply. */
export const tcpError: ToolFault = {
  phase: 'execute',
  takes: ['how', 'outageMs'],
  traits: {
    looksLike: 'failure',
    variants: { always: httpError.traits.variants!.always!, outage: { ...OUTAGE, searchWith: { how: 'reset' } } },
  },
  words: () => ({ message: 'the server gave an error' }),
  async inject(_attempt, injection) {
    injection.landed()
    return failure(injection)
  },
}

export const tcpLoseResult: ToolFault = {
  ...httpLoseResult,
  takes: [],
  traits: {
    ...httpLoseResult.traits,
    requires: 'commit',
    cure: `The first try had worked. ${UNIQUE_KEY}`,
    variants: {},
  },
}

const late = lateCommit((_attempt, injection) => httpFailure(injection, undefined))

export const tcpLateCommit: ToolFault = {
  ...late,
  traits: {
    requires: 'commit',
    landsLate: true,
    cure: `The first try was still on its way, so looking before the retry cannot cure this. ${UNIQUE_KEY}`,
  },
  words: () => CONNECTION_DROPPED,
}

/** As when the server restarts. A search drops them before the work, since `lose-result` covers the other order. */
export const dropConnections: ToolFault = {
  ...disconnect,
  takes: ['at'],
  traits: {
    effect: 'every connection to its service was dropped',
    cure: `The first try had worked. ${UNIQUE_KEY}`,
    searchWith: { at: 'start' },
  },
  words: () => ({ message: 'every connection was dropped' }),
}
