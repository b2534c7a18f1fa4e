// The layers of docs/architecture.md, from the top. A package may import only from the rows below its own.
const LAYERS = [
  ['cli'],
  ['experiment'],
  ['learn'],
  ['dsh', 'agent', 'direct', 'render'],
  ['dsh-import', 'model-endpoint', 'mcp-proxy', 'http-proxy', 'program-proxy'],
  ['script-model'],
  ['runtime'],
  ['backend', 'reporter', 'checks'],
  ['stores'],
  ['workspace'],
  ['sandbox', 'secrets', 'http-body'],
  ['scenario'],
  ['judge'],
  ['report-schema'],
  ['core'],
]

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
      'one-seam',
      { path: inPackages(['experiment']), pathNot: '/backends[.]ts$' },
      { path: inPackages(['dsh', 'agent', 'direct']) },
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
