import { makeValue } from '@dsh-chaos/backend/internal'
import { attempt, isRecord } from '@dsh-chaos/core/internal'

/** Fills in the required fields of a form that a server sends its user. */
export async function formAnswer(schema: object): Promise<Record<string, unknown>> {
  const { sample } = await import('openapi-sampler')
  const answer = makeValue(schema, {
    maxValues: 1000,
    prefersNull: () => false,
    branch: ([first]) => first!,
    keys: ({ required = [] }) => required,
    length: ({ minItems = 1 }) => Math.min(minItems, 100),
    plain: (field, type) => attempt(() => sample({ ...field, type } as object, { quiet: true })),
  })
  return isRecord(answer) ? answer : {}
}
