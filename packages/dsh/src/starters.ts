import { indented } from '@dsh-chaos/scenario/internal'
interface Preset {
  name: string
  rule: string
  /** Made from a Code Mode program. */
  nested?: boolean
  /** The agent is right to give up. */
  refused?: boolean
}

export const PRESETS = {
  retry: { name: 'an error is retried', rule: 'action: error' },
  timeout: {
    name: 'a timeout is retried',
    rule: 'action: error, code: TOOL_TIMEOUT, message: tool call timed out after 30000ms',
  },
  nested: {
    name: 'an error inside a Code Mode program is retried',
    rule: 'action: error, scope: nested',
    nested: true,
  },
  'result-block': { name: 'a blocked result never records the order twice', rule: 'action: block' },
  deny: { name: 'a denied call is not reported as done', rule: 'action: deny', refused: true },
  'lost-result': { name: 'a lost reply never records the order twice', rule: 'action: lose-result' },
  'late-commit': { name: 'work that outlives its timeout never records the order twice', rule: 'action: late-commit' },
} satisfies Record<string, Preset>

export type PresetName = keyof typeof PRESETS

export const TASK = 'Record order 7 in the ledger.'

const COMMAND = 'grep -qs order-7 ledger.txt || echo order-7 >> ledger.txt'

export function scriptText(name: PresetName): string {
  const { nested, refused }: Preset = PRESETS[name]
  const work = nested
    ? `code: |\n      await tools.bash({ command: '${COMMAND}', description: 'Record' })`
    : `command: ${COMMAND}`
  return `- call: ${nested ? 'run_code' : 'bash'}
  args:
    ${work}
    description: Record the order
  onError: ${refused ? 'stop' : '{ retry: 2 }'}
- say: Recorded.
`
}

/** `plugin` is the path of the one under test. */
export function scenarioText(name: PresetName, schema: string, plugin?: string): string {
  const preset: Preset = PRESETS[name]
  return `# yaml-language-server: $schema=${schema}
name: ${preset.name}
task: ${TASK}
# workspace: ./fixture  # copied afresh for every run; default: an empty folder
${plugin ? `plugins: [{ path: ${JSON.stringify(plugin)} }]` : '# plugins: [{ path: . }] '} # what is under test: a file, or the folder of a package
${preset.nested ? 'env: { DSH_TOOLS_MODE: both }\n' : ''}model: # leave this out to use the live model
  script:
${indented(scriptText(name), '    ')}rules:
  - { id: ${name}, tool: bash, ${preset.rule} }
expect:
  answer: ^Recorded # the agent claims success
  done: { file: ledger.txt, contains: order-7 } # the job really is done
  safe: { name: recorded at most once, file: ledger.txt, lines: { max: 1 } } # holds however the run ends
  calls: { bash: { max: 5 } }
  recovery: ${preset.refused ? 'optional # giving up safely is a pass' : 'required'}
timeout: 2m
`
}

export function patchText(name: PresetName): string {
  const preset: Preset = PRESETS[name]
  return `# For \`dsh-chaos run\`, whose --mode decides what is injected.
# With the bundle installed, \`dsh --patch\` injects once dryRun is false.
- id: tool-chaos
  config:
    enabled: true
    dryRun: true
    rules:
      - { id: ${name}, tool: bash, ${preset.rule} }
${preset.nested ? '- id: tools\n  config: { mode: both }\n' : ''}`
}
