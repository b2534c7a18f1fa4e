import type { ModelFault } from '../../fault.ts'
import { collect } from './finish.ts'

/** One tool call arrives damaged: its arguments stop mid-JSON, or it has no id or no name. */
export const modelCorrupt: ModelFault = {
  phase: 'stream',
  takes: ['part'],
  words: (rule) => ({ message: `a tool call arrived with damaged ${rule.part ?? 'arguments'}` }),
  async *inject(attempt, { rule, random, landed, missed }) {
    const chunks = await collect(attempt.proceed())
    const calls = chunks.filter((chunk) => chunk.block?.type === 'tool-call')
    const victim = calls[Math.floor(random * calls.length)]
    if (!victim?.block) {
      missed('the reply held no tool call; choose another with afterMatches')
      return yield* chunks
    }
    const { part = 'arguments' } = rule
    const json = victim.block.arguments || '{}'
    const block = { ...victim.block, [part]: part === 'arguments' ? json.slice(0, Math.ceil(json.length / 2)) : '' }
    landed()
    for (const chunk of chunks) {
      if (chunk === victim) yield { ...chunk, block }
      // Its deltas would spell out the undamaged call.
      else if (chunk.index !== victim.index || chunk.type !== 'tool-call-delta') yield chunk
    }
  },
}
