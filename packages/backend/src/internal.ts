// Shared with the other dsh-chaos packages. Not a promised interface.
export type { AskAgain, Backend, Runner, Trial, TrialRequest } from './backend.ts'
export type { Context } from './context.ts'
export type {
  AskedRequest,
  AttachedRun,
  InterceptedRun,
  Interception,
  Interceptor,
  InterceptorOptions,
  RunLink,
} from './interceptor.ts'
export { ReuseDiffers, type Observed, type Observer, type Reuse, type RunEnvironment } from './backend.ts'
export { spend, type Budget } from './budget.ts'
export { newEntry, parseArguments, unsoundness, type Entry, type ToolCallEntry } from './conversation.ts'
export { chaosConfig, recordConfig } from './configs.ts'
export { createRecorder, type RecordedCall, type Recorder, type RecorderState } from './record/recorder.ts'
export { nestCalls, renumber } from './record/nest.ts'
export { blocksOf } from './script/blocks.ts'
export { createModel } from './script/scripted.ts'
export { fillArgs, lookupIn, namedIn, usesResultOf } from './script/placeholders.ts'
export { createPlayer, saying, type PlayedCall, type Reply, type CallResult } from './script/play.ts'
export { isToBeAsked, NEXT_MESSAGE, untilItWorks } from './ask-again.ts'
export { holdFor, NO_NEXT_MESSAGE } from './hold.ts'
export { storageAbilities } from './storage.ts'
export { runStandIn, STAND_IN_TIMEOUT_MS } from './stand-in.ts'
export { importedModule, type ConversationMessage, type ModelModule } from './script/module.ts'
export type { RecordConfig } from './record/config.ts'
export { betweenCheckpoints, type Checkpoints } from './record/checkpoints.ts'
export { lastLine } from './record/lines.ts'
export { checkTaskSize } from './task-size.ts'
export { startModule } from './script/module-process.ts'
export { receivedIn, runEnvironment, withheldVariables } from './environment.ts'
export { makeValue, type Chooser, type Position, type Schema } from './schema-value.ts'
export { END_TURN, type Door, type ToolListing, type ToolReply, type ToolSession } from './tool-session.ts'
export { workerPool } from './worker-pool.ts'
