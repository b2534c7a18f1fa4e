import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { jsonSchemas } from '../packages/report-schema/dist/index.js'
import { root } from './tools.mjs'

mkdirSync(join(root, 'schemas'), { recursive: true })
for (const [name, schema] of Object.entries(jsonSchemas())) {
  const [file, text] = [join(root, 'schemas', name), `${JSON.stringify(schema, null, 2)}\n`]
  if (process.argv.includes('--write')) writeFileSync(file, text)
  if (existsSync(file) && readFileSync(file, 'utf8') === text) continue
  console.error(`schemas/${name} is stale. Run ./dev fix.`)
  process.exitCode = 1
}
