import * as z from 'zod'
import { decisionSchema } from './decision.ts'
import { exploreReportSchema, exploreSuiteReportSchema } from './explore-report.ts'
import { runReportSchema } from './run-report.ts'
import { scenarioSchema } from './scenario.ts'
import { testReportSchema } from './test-report.ts'

type JsonSchema = Record<string, unknown>

const isText = ({ type, anyOf }: JsonSchema): boolean =>
  type === 'string' || (Array.isArray(anyOf) && anyOf.some(isText))

/** A scenario may give one item where a list is expected, and editors should not mark that. */
function allowOneItem(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(allowOneItem)
  if (typeof node !== 'object' || node === null) return node
  const copy: JsonSchema = Object.fromEntries(Object.entries(node).map(([key, value]) => [key, allowOneItem(value)]))
  const { description, ...list } = copy
  return copy.type === 'array' && isText(list.items as JsonSchema) ? { description, anyOf: [list, list.items] } : copy
}

/** The contents of `schemas/`, by file name. */
export function jsonSchemas(): Record<string, JsonSchema> {
  // As input, so that defaults are optional and reports may hold fields from a later version.
  const generate = (title: string, schema: z.ZodType): JsonSchema => ({
    title,
    ...z.toJSONSchema(schema, { io: 'input' }),
  })
  return {
    'chaos-run.schema.json': generate('ChaosRunReportV1', runReportSchema),
    'chaos-test.schema.json': generate('dsh-chaos test report', testReportSchema),
    'chaos-explore.schema.json': generate('dsh-chaos explore report', exploreReportSchema),
    'chaos-explore-suite.schema.json': generate('dsh-chaos report of many searches', exploreSuiteReportSchema),
    'chaos-decision.schema.json': generate('dsh-tool-chaos decision', decisionSchema),
    'chaos-scenario.schema.json': allowOneItem(generate('dsh-chaos scenario', scenarioSchema)) as JsonSchema,
  }
}
