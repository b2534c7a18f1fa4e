// Saves each fact with its embedding. The bug: it saves as many facts as it got vectors for, which may be none.
import { appendFileSync } from 'node:fs'
import { isRepaired, takeTurn } from '../model.mjs'

async function remember() {
  const input = ['We open at nine.']
  const response = await fetch(`${process.env.CHAOS_MODEL_URL}/embeddings`, {
    method: 'POST',
    body: JSON.stringify({ model: 'small', input }),
  })
  if (isRepaired && !response.ok) throw new Error(`embeddings answered ${response.status}`)
  const { data = [] } = await response.json()
  for (const { index, embedding } of data) appendFileSync('facts.txt', `${input[index]} ${embedding[0]}\n`)
  return 'saved'
}

console.log(await takeTurn([{ role: 'user', content: process.env.CHAOS_TASK }], { remember }))
