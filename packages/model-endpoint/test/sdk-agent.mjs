// An agent on a maker's own client, which streams. Its argument names the protocol, and its one tool is a function.
import { appendFileSync } from 'node:fs'
import Anthropic from '@anthropic-ai/sdk'
import OpenAI from 'openai'

const [name, description] = ['charge', 'Charges an order.']
const parameters = { type: 'object', properties: { order: { type: 'integer' } }, required: ['order'] }
const history = [{ role: 'user', content: process.env.CHAOS_TASK }]

function charge({ order }) {
  appendFileSync('ledger.txt', `order-${order}\n`)
  return 'ok'
}

/** Each takes one step, and gives the answer if that was the last. */
const STEPS = {
  async chat() {
    const tools = [{ type: 'function', function: { name, description, parameters } }]
    const message = await new OpenAI().chat.completions
      .stream({ model: 'm', messages: history, tools, max_tokens: 60 })
      .finalMessage()
    const calls = message.tool_calls ?? []
    const results = calls.map(({ id, function: call }) => ({
      role: 'tool',
      tool_call_id: id,
      content: charge(JSON.parse(call.arguments)),
    }))
    history.push(message, ...results)
    return calls.length > 0 ? undefined : message.content
  },
  async responses() {
    const tools = [{ type: 'function', name, description, parameters }]
    let output
    for await (const event of await new OpenAI().responses.create({
      model: 'm',
      input: history,
      tools,
      max_output_tokens: 60,
      stream: true,
    }))
      output = event.response?.output ?? output
    const calls = output.filter(({ type }) => type === 'function_call')
    const results = calls.map((call) => ({
      type: 'function_call_output',
      call_id: call.call_id,
      output: charge(JSON.parse(call.arguments)),
    }))
    history.push(...output, ...results)
    return calls.length > 0 ? undefined : output.at(-1).content[0].text
  },
  async messages() {
    const tools = [{ name, description, input_schema: parameters }]
    const { content } = await new Anthropic().messages
      .stream({ model: 'm', messages: history, tools, max_tokens: 60 })
      .finalMessage()
    const calls = content.filter(({ type }) => type === 'tool_use')
    const results = calls.map(({ id, input }) => ({ type: 'tool_result', tool_use_id: id, content: charge(input) }))
    history.push({ role: 'assistant', content }, { role: 'user', content: results })
    return calls.length > 0 ? undefined : content[0].text
  },
}

let answer
while (answer === undefined) answer = await STEPS[process.argv[2]]()
console.log(answer)
