// OpenAI's Conversations: histories that the provider keeps for Responses.
import * as z from 'zod'
import { newId, type Fields, type Route } from './protocol.ts'

const itemsSchema = z.object({ items: z.array(z.looseObject({})).nullish() })
const ITEMS = /\/conversations\/([^/]+)\/items$/

export interface Conversations {
  routes: Route[]
  /** One that an earlier run made is empty. */
  items(id: string): Fields[]
  add(id: string, items: object[]): Fields[]
}

function asStored(item: Fields): Fields {
  const { role, content } = item
  const parts = typeof content === 'string' && {
    content: [
      role === 'assistant'
        ? { type: 'output_text', text: content, annotations: [] }
        : { type: 'input_text', text: content },
    ],
  }
  return { id: newId('item_'), type: 'message', status: 'completed', ...item, ...parts }
}

const page = (data: Fields[]): object => ({
  object: 'list',
  data,
  first_id: data[0]?.id,
  last_id: data.at(-1)?.id,
  has_more: false,
})

const described = (id: string): object => ({ id, object: 'conversation', created_at: 0, metadata: {} })

export function createConversations(): Conversations {
  const all = new Map<string, Fields[]>()
  const items = (id: string): Fields[] => all.get(id) ?? []

  function add(id: string, given: object[]): Fields[] {
    const added = (given as Fields[]).map(asStored)
    all.set(id, [...items(id), ...added])
    return added
  }

  const addFrom = (id: string, body: unknown): Fields[] => add(id, itemsSchema.parse(body).items ?? [])
  const routes: Route[] = [
    {
      path: /\/conversations$/,
      needsModel: true,
      answer({ body }) {
        const id = newId('conv_')
        addFrom(id, body)
        return described(id)
      },
    },
    { path: ITEMS, needsModel: true, answer: ({ id, body }) => page(addFrom(id, body)) },
    {
      path: ITEMS,
      method: 'GET',
      answer: ({ id, query }) => page(query.get('order') === 'asc' ? items(id) : items(id).toReversed()),
    },
    {
      path: /\/conversations\/([^/]+\/items\/[^/]+)$/,
      method: 'DELETE',
      answer({ id: both }) {
        const [id = '', , item] = both.split('/')
        all.set(
          id,
          items(id).filter((one) => one.id !== item),
        )
        return described(id)
      },
    },
    { path: /\/conversations\/([^/]+)$/, answer: ({ id }) => described(id) },
  ]
  return { routes, items, add }
}
