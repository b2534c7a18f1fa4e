import { fill, mapStrings, type Lookup } from '@dsh-chaos/core/internal'
import { fillCommand } from '@dsh-chaos/scenario/internal'

export function fillArgs(tool: string, args: Record<string, unknown>, lookup: Lookup): Record<string, unknown> {
  const filled = mapStrings(args, (text) => fill(text, lookup))
  const isCommand = tool === 'bash' && typeof args.command === 'string'
  return isCommand ? { ...filled, command: fillCommand(args.command as string, lookup) } : filled
}

/** Looks up `name`, or `name.field.0` in a result that is JSON. */
export function lookupIn(values: ReadonlyMap<string, string>): Lookup {
  return (reference) => {
    const [name = '', ...fields] = reference.split('.')
    const text = values.get(name)
    if (text === undefined || fields.length === 0) return text
    try {
      const found = fields.reduce((node, field) => Object(node)[field], JSON.parse(text) as unknown)
      return typeof found === 'string' ? found : (JSON.stringify(found) ?? '')
    } catch {
      return ''
    }
  }
}
