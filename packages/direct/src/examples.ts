import { isRecord, stringify } from '@dsh-chaos/core/internal'

/** An object that fits this JSON Schema, with only what it requires. */
export async function exampleArguments(schema: object): Promise<Record<string, unknown>> {
  const { sample } = await import('openapi-sampler')
  try {
    const args: unknown = sample(schema, { skipNonRequired: true, quiet: true }, schema)
    return isRecord(args) ? (JSON.parse(stringify(args)) as Record<string, unknown>) : {}
  } catch {
    return {}
  }
}
