// A tool that has the model translate a letter. The bug: it takes any reply that did not fail for a whole one.
import { writeFileSync } from 'node:fs'

export const inject = ['tools', 'llm']

export function apply(ctx, { repaired } = {}) {
  async function translate({ options: { provider, model } }, signal) {
    const content = [{ type: 'text', text: 'In English: Liebe Kundin, Ihre Bestellung ist unterwegs. Ihr Laden.' }]
    const messages = [{ id: crypto.randomUUID(), role: 'user', content, source: { kind: 'user' } }]
    const chunks = await Array.fromAsync(ctx.llm.stream({ provider, model, messages, signal }))
    const { kind } = chunks.at(-1).reason
    if (repaired ? kind !== 'stop' : kind === 'error') throw new Error(`the translation ended as "${kind}"`)
    return chunks.map((chunk) => (chunk.type === 'text-delta' ? chunk.text : '')).join('')
  }

  ctx.tools.register({
    name: 'translate',
    description: 'Translates the letter, and saves it.',
    parameters: { type: 'object' },
    output: { schema: { type: 'string' }, render: (args, text) => [{ type: 'text', text }] },
    async execute(args, { agent, signal }) {
      writeFileSync('letter.txt', await translate(agent, signal))
      return 'saved'
    },
  })
}
