import type { ModelFault } from '../../fault.ts'

/** The stream completes with nothing in it. */
export const modelEmpty: ModelFault = {
  phase: 'stream',
  traits: { effect: 'the reply was empty', looksLike: 'failure' },
  words: () => ({ message: 'model returned a completed response with no content' }),
  async inject(_attempt, { rule, message, landed }) {
    landed()
    return { blocks: [], ending: { kind: 'empty', code: rule.code, message } }
  },
}
