import type { ModelFault } from '../../fault.ts'

/** One tool call arrives damaged: its arguments stop mid-JSON, it has no id or no name, or that part is `replace`. */
export const modelCorrupt: ModelFault = {
  phase: 'stream',
  takes: ['part', 'replace'],
  traits: {
    effect: 'a tool call in the reply was damaged',
    requires: 'tool call',
    variants: { id: { searchWith: { part: 'id' } }, name: { searchWith: { part: 'name' } } },
  },
  words: (rule) => ({ message: `a tool call arrived with damaged ${rule.part ?? 'arguments'}` }),
  async inject(attempt, { rule, random, landed, missed }) {
    const real = await attempt.proceed()
    const calls = real.blocks.filter(({ type }) => type === 'tool-call')
    const victim = calls[Math.floor(random * calls.length)]
    if (!victim || real.ending.kind === 'failed') {
      missed('the reply held no tool call; choose another with afterMatches')
      return real
    }
    const { part = 'arguments' } = rule
    const json = victim.arguments || '{}'
    const damaged = rule.replace ?? (part === 'arguments' ? json.slice(0, Math.ceil(json.length / 2)) : '')
    if (damaged === victim[part]) {
      missed(`\`replace\` is the same as the call's own ${part}`)
      return real
    }
    landed()
    return {
      blocks: real.blocks.map((block) => (block === victim ? { ...block, [part]: damaged } : block)),
      ending: real.ending,
    }
  },
}
