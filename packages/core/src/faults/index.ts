import type { ToolFault } from '../fault.ts'
import { abandon } from './abandon.ts'
import { abort } from './abort.ts'
import { interject, overlap, redeliver, secondSession } from './beside.ts'
import { block } from './block.ts'
import { corrupt } from './corrupt.ts'
import { crash } from './crash.ts'
import { delay } from './delay.ts'
import { deny } from './deny.ts'
import { disconnect } from './disconnect.ts'
import { diskFull } from './disk-full.ts'
import { duplicate } from './duplicate.ts'
import { empty } from './empty.ts'
import { error } from './error.ts'
import { expire } from './expire.ts'
import { flood } from './flood.ts'
import { hang } from './hang.ts'
import { httpError } from './http/error.ts'
import { httpLoseResult } from './http/lose-result.ts'
import { behindGateway } from './http/timed-out.ts'
import { lateCommit } from './late-commit.ts'
import { loseResult } from './lose-result.ts'
import { modelCorrupt } from './model/corrupt.ts'
import { modelCrash } from './model/crash.ts'
import { modelCut } from './model/cut.ts'
import { modelDelay } from './model/delay.ts'
import { modelDiskFull } from './model/disk-full.ts'
import { modelEmpty } from './model/empty.ts'
import { modelError } from './model/error.ts'
import { modelHang } from './model/hang.ts'
import { modelStop } from './model/stop.ts'
import { modelTruncate } from './model/truncate.ts'

import { partialCommit } from './partial-commit.ts'
import { processCrash, processError } from './process.ts'
import { stop } from './stop.ts'
import { locked, readError } from './storage.ts'
import { dropConnections, tcpError, tcpLateCommit, tcpLoseResult } from './tcp.ts'
import { modelTerminate, terminate } from './terminate.ts'
import { truncate } from './truncate.ts'

export const toolFaults = {
  error,
  'lose-result': loseResult,
  deny,
  block,
  abort,
  delay,
  hang,
  duplicate,
  truncate,
  empty,
  corrupt,
  crash,
  stop,
  disconnect,
  expire,
  'disk-full': diskFull,
  flood,
  overlap,
  'late-commit': lateCommit(),
  'partial-commit': partialCommit(),
  interject: interject.tool,
  redeliver: redeliver.tool,
  terminate,
  abandon,
  'read-error': readError,
  locked,
}

const onRequest = (fault: ToolFault, why: string): ToolFault => ({
  ...fault,
  traits: { ...fault.traits, testsTool: undefined, onRequest: why },
})

export const httpFaults = {
  error: httpError,
  'lose-result': httpLoseResult,
  delay: onRequest(delay, 'hang already covers a slow service'),
  hang,
  duplicate: onRequest(duplicate, 'only the service can make a second delivery harmless'),
  truncate,
  corrupt,
  crash,
  stop: onRequest(stop, 'Stop on the tool that makes the request already covers it'),
  'late-commit': behindGateway(lateCommit),
  'partial-commit': behindGateway(partialCommit),
  overlap: { ...secondSession.tool, traits: { ...secondSession.tool.traits, requires: 'commit' } } satisfies ToolFault,
  terminate: onRequest(terminate, 'crash already ends the agent at a request'),
  disconnect: { ...dropConnections, traits: { effect: 'every WebSocket to its service was dropped' } },
}

export const tcpFaults = {
  error: tcpError,
  'lose-result': tcpLoseResult,
  delay: onRequest(delay, 'hang already covers a slow server'),
  hang,
  'late-commit': tcpLateCommit,
  disconnect: dropConnections,
}

export const processFaults = {
  error: processError,
  hang,
  delay: onRequest(delay, 'hang already covers a slow program'),
  crash: processCrash,
}

export const modelFaults = {
  error: modelError,
  cut: modelCut,
  empty: modelEmpty,
  corrupt: modelCorrupt,
  delay: modelDelay,
  hang: modelHang,
  truncate: modelTruncate,
  crash: modelCrash,
  stop: modelStop,
  'disk-full': modelDiskFull,
  overlap: secondSession.model,
  interject: interject.model,
  redeliver: redeliver.model,
  terminate: modelTerminate,
}
