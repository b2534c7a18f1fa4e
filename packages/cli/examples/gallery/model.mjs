// What the gallery's own small agents ask their model with.
export async function ask(messages, names = [], model = 'main') {
  const tools = names.map((name) => ({ type: 'function', function: { name } }))
  const body = JSON.stringify({ model, messages, ...(tools.length > 0 && { tools }) })
  const response = await fetch(`${process.env.CHAOS_MODEL_URL}/chat/completions`, { method: 'POST', body })
  if (!response.ok) throw new Error(`the model answered ${response.status}`)
  return (await response.json()).choices[0].message
}

/** Takes a turn: asks the model, and runs its calls, until it answers. */
export async function takeTurn(messages, tools, asking = ask) {
  for (;;) {
    const reply = await asking(messages, Object.keys(tools))
    messages.push(reply)
    if (!reply.tool_calls) return reply.content
    for (const { id, function: call } of reply.tool_calls) {
      const content = await Promise.resolve(call.name)
        .then((name) => tools[name]())
        .catch((error) => `Error: ${error.message}`)
      messages.push({ role: 'tool', tool_call_id: id, content })
    }
  }
}

export const isRepaired = process.argv.includes('repaired')
