import { AsyncLocalStorage } from 'node:async_hooks'
import { existsSync, writeFileSync } from 'node:fs'
import {
  betweenCheckpoints,
  createRecorder,
  storageAbilities,
  type Checkpoints,
  type RecordConfig,
  type RecordedCall,
  type Recorder,
} from '@dsh-chaos/backend/internal'
import {
  attempt,
  createPipeline,
  wait,
  type Abilities,
  type ChaosConfig,
  type Pipeline,
} from '@dsh-chaos/core/internal'
import type {} from '@dsh-chaos/report-schema/cordis'
import type { HistoryEvent } from '@dsh-chaos/report-schema/internal'
import { familyOf } from '@dsh-chaos/sandbox/internal'
import type { Context } from 'cordis'
import { ownDisk, type OwnDisk } from './host/full-disk.ts'
import { createInterruptions, type Handover, type Interruptions } from './interruptions.ts'

/** The attempt whose body is running, which is how a subagent finds the call that started it. */
export const running = new AsyncLocalStorage<number | undefined>()

/** What the tool and model adapters share. */
export interface Injector {
  pipeline: Pipeline<RecordedCall>
  interruptions: Interruptions
  recorder: Recorder | undefined
  checkpoints: Checkpoints
  disk: OwnDisk
  disposed: AbortSignal
  /** A fault cannot be staged as its rule asks. */
  unsupported(message: string): void
}

export function createInjector(ctx: Context, config: ChaosConfig, record: RecordConfig | undefined): Injector {
  const lifetime = new AbortController()
  const disk = ownDisk()
  ctx.effect(() => () => {
    lifetime.abort()
    void disk.fill(false)
  })
  const earlier = record?.resumed === undefined ? undefined : (JSON.parse(record.resumed) as Handover)

  function emit(event: HistoryEvent): void {
    if (event.type === 'problem') ctx.logger.warn(`dsh-tool-chaos: ${event.message}`)
    if (record || event.type === 'problem') ctx.emit('tool-chaos/history', event)
    if (event.type === 'decision') ctx.emit('tool-chaos/decision', event.decision)
  }

  async function pause(event: HistoryEvent): Promise<void> {
    const file = record!.pauseFile!
    attempt(() => writeFileSync(file, ''))
    emit(event)
    while (existsSync(file) && !lifetime.signal.aborted) await wait(1)
  }

  const halt = (message: string): void => emit({ type: 'stop', why: 'limit', message })
  const recorder = record && createRecorder(record, { emit, halt }, earlier?.recorder)
  const pipeline = createPipeline(config, { emit, recorder, earlier: earlier?.rules })
  ctx.on('tool-chaos/pause', (why) => (pipeline.disarm(), pause({ type: 'pause', why })))
  let hasSecondSession = false
  const ofScenario: Partial<Abilities> = {
    async overlap(work, together) {
      if (hasSecondSession) return work()
      hasSecondSession = true
      together()
      await pause({ type: 'pause', why: 'overlap' })
      return work()
    },
    interject(work, together) {
      if (ctx.bail('tool-chaos/interject')) together()
      return work()
    },
    ...storageAbilities({
      workspace: process.cwd(),
      dataFiles: record?.dataFiles ?? [],
      pids: () => familyOf([process.pid]),
      locate: (path) => path,
    }),
  }
  return {
    pipeline,
    recorder,
    checkpoints: betweenCheckpoints(record?.makesCheckpoints ? () => pause({ type: 'checkpoint' }) : undefined),
    disk,
    interruptions: createInterruptions(ctx, pipeline, recorder, earlier !== undefined, record ? ofScenario : {}),
    unsupported: (message) => emit({ type: 'problem', code: 'unsupported', message }),
    disposed: lifetime.signal,
  }
}
