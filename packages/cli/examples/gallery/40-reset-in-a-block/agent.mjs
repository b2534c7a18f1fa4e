// Saves the model's answer as it streams. The bug: a connection that is reset counts as the end of the answer.
import { writeFileSync } from 'node:fs'
import { isRepaired } from '../model.mjs'

const body = JSON.stringify({
  model: 'main',
  stream: true,
  messages: [{ role: 'user', content: process.env.CHAOS_TASK }],
})
const response = await fetch(`${process.env.CHAOS_MODEL_URL}/chat/completions`, { method: 'POST', body })
let stream = ''
try {
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) stream += text
} catch (error) {
  if (isRepaired) throw error
}
const chunks = stream.match(/\{.*\}$/gm).map((line) => JSON.parse(line))
writeFileSync('notice.txt', chunks.map(({ choices }) => choices[0]?.delta.content ?? '').join(''))
console.log('Saved.')
