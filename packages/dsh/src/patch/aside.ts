import { writeFileSync } from 'node:fs'
import { JsExpression } from '@dsh-chaos/scenario/internal'

/** A patch is kept with the report, so a value that may hold a secret stands in a private file, which DSH reads. */
export function aside(file: string, value: unknown): JsExpression {
  writeFileSync(file, JSON.stringify(value))
  return new JsExpression(`JSON.parse(process.getBuiltinModule('fs').readFileSync(${JSON.stringify(file)}, 'utf8'))`)
}
