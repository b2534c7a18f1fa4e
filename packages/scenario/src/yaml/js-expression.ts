import type { ScalarTag } from 'yaml'

/** A `!!js` scalar, which DSH evaluates. We carry it along and never look inside. */
export class JsExpression {
  constructor(readonly source: string) {}
}

export const jsTag: ScalarTag = {
  tag: 'tag:yaml.org,2002:js',
  identify: (value) => value instanceof JsExpression,
  resolve: (source) => new JsExpression(source),
  stringify: ({ value }) => JSON.stringify((value as JsExpression).source),
}

export function holdsJs(value: unknown): boolean {
  return value instanceof JsExpression || (typeof value === 'object' && Object.values(value ?? {}).some(holdsJs))
}
