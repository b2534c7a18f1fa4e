// What the gallery's own small agents ask their model with.
export async function ask(messages, names = []) {
  const tools = names.map((name) => ({ type: 'function', function: { name } }))
  const body = JSON.stringify({ model: 'main', messages, ...(tools.length > 0 && { tools }) })
  const response = await fetch(`${process.env.CHAOS_MODEL_URL}/chat/completions`, { method: 'POST', body })
  if (!response.ok) throw new Error(`the model answered ${response.status}`)
  return (await response.json()).choices[0].message
}
