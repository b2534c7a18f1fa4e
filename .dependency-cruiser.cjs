const { readFileSync } = require('node:fs')

// The rows of the table in docs/architecture.md, from the top. A package may import only from the rows below its own.
const [, TABLE] = /\| Folder in.*\n.*\n((?:\|.*\n)+)/.exec(readFileSync(`${__dirname}/docs/architecture.md`, 'utf8'))
const LAYERS = TABLE.match(/^\|.*?\|/gm).map((cell) => cell.match(/(?<=`)[\w-]+(?=`)/g))

const inPackages = (names) => `(^|/)packages/(${names.join('|')})/`
const rule = (name, from, to) => ({ name, severity: 'error', from, to })

module.exports = {
  forbidden: [
    rule('no-circle', {}, { circular: true }),
    ...LAYERS.flatMap((layer, at) =>
      layer.flatMap((name) => {
        const notBelow = LAYERS.slice(0, at + 1)
          .flat()
          .filter((other) => other !== name)
        return notBelow.length > 0
          ? rule('imports-point-down', { path: inPackages([name]) }, { path: inPackages(notBelow) })
          : []
      }),
    ),
    rule(
      'no-node-built-ins',
      { path: inPackages(['core', 'report-schema', 'judge', 'render']) },
      { dependencyTypes: ['core'] },
    ),
    rule(
      'one-list-of-back-ends',
      { path: inPackages(['experiment']), pathNot: '/backends[.]ts$' },
      { path: inPackages(['dsh', 'agent', 'direct']) },
    ),
    rule(
      'one-list-of-interceptors',
      { path: '(^|/)packages/', pathNot: '/experiment/src/interceptors[.]ts$|/(http|tcp|program)-proxy/' },
      { path: inPackages(['http-proxy', 'tcp-proxy', 'program-proxy']) },
    ),
    rule(
      'only-sandbox-starts-processes',
      { path: '(^|/)packages/', pathNot: inPackages(['sandbox', 'runtime']) },
      { path: '^(node:)?child_process$|/tinyexec/' },
    ),
    rule(
      'others-know-no-dsh',
      { path: inPackages(['agent', 'direct', 'model-endpoint', 'mcp-proxy', 'http-proxy', 'render']) },
      { path: inPackages(['runtime', 'reporter', 'script-model']) },
    ),
    rule('nothing-from-dsh', {}, { path: '@deepseek-ai/', dependencyTypesNot: ['type-only'] }),
    rule('no-source-folder-named-test', { path: '/src.*/test/' }, {}),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '(^|/)packages/[^/]+/(dist|test|examples|tsup[.]config[.]ts)(/|$)' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['@dsh-chaos/source', 'import', 'types', 'default'],
    },
  },
}
