import { isRecord } from './json.ts'

type McpResult = Record<string, unknown>

const blocksOf = ({ content }: McpResult): McpResult[] => (Array.isArray(content) ? content.filter(isRecord) : [])

export const asText = (data: unknown): string => (typeof data === 'string' ? data : JSON.stringify(data))

/** What a model would read of a result. */
export function mcpText(result: McpResult): string {
  const texts = blocksOf(result).flatMap(({ text }) => (typeof text === 'string' ? text : []))
  return texts.length > 0 || result.structuredContent === undefined
    ? texts.join('\n')
    : asText(result.structuredContent)
}

/** What a fault is given of a result. */
export const mcpData = (result: McpResult): unknown =>
  'structuredContent' in result ? result.structuredContent : mcpText(result)

/** The model reads `content` and a program reads `structuredContent`, so changed data is written into both. */
export function withMcpData(result: McpResult, data: unknown): McpResult {
  if (isRecord(data) && blocksOf(data)[0]?.type !== undefined) return data
  const content = [{ type: 'text', text: asText(data) }, ...blocksOf(result).filter(({ type }) => type !== 'text')]
  return { ...result, content, ...('structuredContent' in result && { structuredContent: data }) }
}
