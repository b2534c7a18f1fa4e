import type { Problem } from '@dsh-chaos/core/internal'
import { INACTIVE } from '../driver/stock.ts'

const FIXES: [RegExp, string][] = [
  [/^The MCP server/, "Run the server's command by hand in the workspace, or check its URL."],
  [
    /requires the Cordis HMR service/,
    'This DSH was installed with newer Cordis packages than it can boot with. Pin @deepseek-ai/cordis to 4.0.1 and its ' +
      'plugins to match, or use the pinned DSH: remove --dsh, DSH_CHAOS_DSH and any other `dsh` from the project and PATH.',
  ],
  [/disabling profile plugin/, "Widen the plugin's range of DSH releases, or choose a release in it with --dsh."],
  [
    /loader entry session-title-llm/,
    'This release cannot make titles. Remove `purpose: title`, or choose another with --dsh.',
  ],
  [/Cannot find package/, "Install the plugin's dependencies, for example with `npm install` in its folder."],
  [
    /Cannot find module|ERR_MODULE_NOT_FOUND/,
    'Build the plugin first, for example with `npm run build`, or correct the path.',
  ],
  [
    /strip-only mode|ERR_UNSUPPORTED_.*TYPE/,
    'Node cannot run this TypeScript as it is. Build it, and name the built file.',
  ],
  [
    /waiting for service/,
    "Check the plugin's `inject`: no row provides that service, and none of the web profile's could be mounted for it. Add one under `patches`.",
  ],
  [/invalid plugin/i, 'A plugin must export `apply` by name.'],
  [/failed to import/, 'Repair the error in the plugin, and build it again if it has a build step.'],
  [/failed to apply|invalid config/i, "Check the row's config, and the plugin's `apply`."],
  [/profile .*(does not exist|not found)|unknown profile/i, 'Check the name of the profile.'],
]

/** What our audit said of rows that are not active, and DSH's reason for any that it turned off. */
function inactiveRows(lines: string[]): string {
  const rows = lines.filter((line) => line.startsWith(INACTIVE)).map((line) => line.slice(INACTIVE.length))
  const reasons = lines.filter((line) => line.startsWith('dsh: disabling '))
  return rows.length > 0 ? [...rows.map((row) => `The row ${row}.`), ...reasons].join(' ') : ''
}

/** A server writes to DSH's stderr, so its words come before DSH's first. */
function deadServer(lines: string[]): string {
  const name = /mcp-client\((.+?)\): initial connection/.exec(lines.join('\n'))?.[1]
  if (!name) return ''
  const dshStarts = lines.findIndex((line) => /^dsh(-chaos)?: |Error: dsh: |\/dsh-app-boot\//.test(line))
  const said = lines.slice(0, Math.max(dshStarts, 0)).filter((line) => line && !line.startsWith('at '))
  const stderr = said.length > 0 ? `Its stderr: ${said.join(' ').slice(-1000)}` : 'It wrote nothing to stderr.'
  return `The MCP server ${name} did not start, or did not answer. ${stderr}`
}

function firstError(lines: string[]): string {
  const first = lines.findIndex((line) => /^(dsh: |\w*Error\b.*: )/.test(line))
  const from = lines.slice(Math.max(first, 0))
  const stack = from.findIndex((line) => line.startsWith('at '))
  const causes = from.filter((line) => /^(\[cause\]: )?\w*Error.*failed to (import|apply) loader entry/.test(line))
  const told = from.slice(0, stack < 0 ? 6 : Math.min(stack, 6)).filter(Boolean)
  return [...told, ...(/entries failed/.test(told.join()) ? causes.slice(-2) : [])].join(' ')
}

/** The host's own words for why it did not start, with the likely fix. */
export function explainBootFailure(stderr: string): Problem {
  const lines = stderr.split('\n').map((line) => line.trim())
  const said = deadServer(lines) || inactiveRows(lines) || firstError(lines)
  return { message: said || 'It said nothing.', fix: FIXES.find(([symptom]) => symptom.test(said))?.[1] }
}
