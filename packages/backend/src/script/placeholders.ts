import { fill, mapStrings, stringify, type Lookup } from '@dsh-chaos/core/internal'
import type { ScriptCall } from '@dsh-chaos/report-schema/internal'
import { fillCommand } from '@dsh-chaos/scenario/internal'

export function fillArgs(tool: string, args: Record<string, unknown>, lookup: Lookup): Record<string, unknown> {
  const filled = mapStrings(args, (text) => fill(text, lookup))
  const isCommand = tool === 'bash' && typeof args.command === 'string'
  return isCommand ? { ...filled, command: fillCommand(args.command as string, lookup) } : filled
}

/** What a call's `as` and `pick` take from its result. */
export function namedIn(text: string, { as, pick = {} }: Pick<ScriptCall, 'as' | 'pick'>): [string, string][] {
  const picked = Object.entries(pick).map(([name, source]): [string, string] => {
    const found = new RegExp(source).exec(text)
    return [name, found?.[1] ?? found?.[0] ?? '']
  })
  return as ? [[as, text.trim()], ...picked] : picked
}

/** Whether these arguments, as a script has them, use the result of that call. */
export function usesResultOf(
  { as, pick = {} }: Pick<ScriptCall, 'as' | 'pick'>,
  args: ScriptCall['args'] = {},
): boolean {
  const names = [as ?? [], ...Object.keys(pick)].flat()
  return names.some((name) => new RegExp(`\\{\\{\\s*${name}\\b`).test(stringify(args)))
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
