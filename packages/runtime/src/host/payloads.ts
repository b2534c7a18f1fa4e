import { asText, isRecord, isShell, mcpData, withMcpData } from '@dsh-chaos/core/internal'

type Value = Record<string, unknown>

/** The part of a tool's value that is its data, so that a fault changes what a reader would use. */
export interface Payload {
  data: unknown
  /** The tool's value with other data in it. */
  holding(data: unknown): unknown
}

function shell(value: Value): Payload | undefined {
  const { stdout } = value
  if (!isRecord(stdout) || typeof stdout.text !== 'string') return undefined
  return {
    data: stdout.text,
    holding: (data) => (isRecord(data) ? data : { ...value, stdout: { ...stdout, text: asText(data) } }),
  }
}

function file(value: Value): Payload | undefined {
  if (!Array.isArray(value.lines)) return undefined
  const first = Number(value.offset)
  const old = value.lines as Value[]
  return {
    data: old.map(({ text }) => text).join('\n'),
    holding(data) {
      if (isRecord(data)) return data
      const texts = data === '' ? [] : asText(data).replace(/\n$/, '').split('\n')
      const lines = texts.map((text, at) => ({ number: first + at, text }))
      return { ...value, lines, totalLines: Number(value.totalLines) - old.length + lines.length }
    },
  }
}

export function payloadOf(tool: string, value: unknown): Payload {
  const whole: Payload = { data: value, holding: (data) => data }
  if (!isRecord(value)) return whole
  if (tool.startsWith('mcp__') && Array.isArray(value.content))
    return { data: mcpData(value), holding: (data) => withMcpData(value, data) }
  return (isShell(tool) ? shell(value) : tool === 'read' ? file(value) : undefined) ?? whole
}
