import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { ensurePrograms } from './programs.mjs'
import { build } from './build.mjs'
import { publicPackages, root, tool } from './tools.mjs'

const HELP = `Usage: ./dev COMMAND

  chaos ARGS…    Run the CLI in the current folder, as in: ./dev chaos demo
  test [FILES…]  Lint, check types, and run the quick tests; or only the tests in FILES
  test:unit […]  Test the logic from source, with no build; or only in these files
  test:slow      Test packaging, installs, the docs, the planted bugs, and every agent and DSH release
  bench [NAMES…] Measure speed, as ratios within one run
  agents-table   Run the standard pack on each agent, and write the table in docs/agents.md
  servers-table  Search real MCP servers, and write the table in docs/mcp-servers.md
  pack DIR       Write every public package's tarball into DIR
  fix            Format the code, and write schemas/ afresh
  changeset …    Describe a change for the next release; with \`version\`, make that release

Each first installs and builds whatever it needs.`

/** Type declarations take most of a build's time, and only a tarball needs them. */
const declare = () => tool(['turbo', 'run', 'declarations', '--only', '--output-logs=errors-only'], { aside: true })

function withAgents(script, names) {
  ensurePrograms()
  return tool(['node', script, ...names])
}

const commands = {
  async chaos(args) {
    // In this process, so that signals and the exit code need no passing on.
    process.argv.splice(2, Infinity, ...args)
    await import('../packages/cli/dist/bin.js')
  },
  test: async (files) => (await import('./test.mjs')).test('fast', files),
  'test:unit': async (files) => (await import('./test.mjs')).test('unit', files),
  'test:slow': async (files) => (await import('./test.mjs')).test('slow', files),
  bench: (names) => withAgents('bench/index.mjs', names),
  'agents-table': (names) => withAgents('scripts/agents-table.mjs', names),
  'servers-table': (names) => withAgents('scripts/servers-table.mjs', names),
  pack([folder]) {
    mkdirSync(folder, { recursive: true })
    const pack = (name) =>
      tool(['pnpm', 'pack', '--silent', '--pack-destination', resolve(folder)], { cwd: join(root, 'packages', name) })
    return declare() && publicPackages().every(pack)
  },
  fix: () => tool(['node', 'scripts/schemas.mjs', '--write']) && tool(['prettier', '--write', '--log-level=warn', '.']),
  changeset: (args) => (args[0] !== 'publish' || declare()) && tool(['changeset', ...args]),
}

const [name, ...args] = process.argv.slice(2)
if ([undefined, 'help', '--help', '-h'].includes(name)) {
  console.log(HELP)
} else if (!Object.hasOwn(commands, name) || (name === 'pack' && args.length !== 1)) {
  console.error(`dev: ${name === 'pack' ? 'pack needs one folder' : `"${name}" is not a command`}.\n\n${HELP}`)
  process.exitCode = 2
} else if (!(await build({ onlyInstall: name === 'test:unit' }))) {
  console.error('dev: the install or the build failed.')
  if (name.startsWith('test')) console.log('0 passed, 1 failed')
  process.exitCode = name === 'chaos' ? 3 : 1
} else if ((await commands[name](args)) === false) {
  process.exitCode = 1
}
