// Fails if an import points up the table of packages, or takes anything from DSH.
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import ts from 'typescript'
import { root } from './tools.mjs'

const LAYERS = [
  'cli',
  'experiment',
  'render',
  'judge',
  'wire',
  'host',
  'script-model',
  'runtime',
  'reporter',
  'backend',
  'workspace',
  'scenario',
  'report-schema',
  'core',
]
const packages = process.argv[2] ?? join(root, 'packages')

function layerOf(specifier, file) {
  if (specifier.startsWith('.')) return relative(packages, resolve(dirname(file), specifier)).split('/')[0]
  return /^dsh-tool-chaos(\/|$)/.test(specifier) ? 'runtime' : /^@dsh-chaos\/([^/]+)/.exec(specifier)?.[1]
}

for (const layer of readdirSync(packages)) {
  const sources = readdirSync(join(packages, layer, 'src'), { recursive: true }).filter((name) => name.endsWith('.ts'))
  for (const file of sources.map((name) => join(packages, layer, 'src', name))) {
    for (const { fileName: specifier } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles) {
      const target = layerOf(specifier, file)
      const pointsUp =
        target !== undefined && (!LAYERS.includes(layer) || LAYERS.indexOf(target) < LAYERS.indexOf(layer))
      if (!pointsUp && !specifier.startsWith('@deepseek-ai/')) continue
      console.error(`${relative(packages, file)} must not import ${specifier}. See docs/architecture.md.`)
      process.exitCode = 1
    }
  }
}
