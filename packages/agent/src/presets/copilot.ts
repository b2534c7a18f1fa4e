import { byName, merged, MODEL, type Preset } from './preset.ts'

const LONGEST_WAIT_S = 600

export const preset: Preset = {
  program: 'copilot',
  package: '@github/copilot',
  settings: '.copilot',
  personal: /^(config\.json|.*oauth.*|session-state|session-store\.db.*|.*history.*|logs|pkg)$/,
  variables: /^(COPILOT_|GH_|GITHUB_TOKEN$)/,
  unpacksInto: 'COPILOT_CACHE_HOME',
  shell: {
    tool: 'bash',
    key: 'command',
    options: ({ description = 'Run a command' }) => ({ description, initial_wait: LONGEST_WAIT_S }),
  },
  configure({ modelUrl, key, servers, edit }) {
    const entries = byName(servers, ({ url, ...stdio }) => ({ ...(url ? { type: 'http', url } : stdio), tools: ['*'] }))
    edit('mcp-config.json', (own) => ({ ...own, ...merged(own, 'mcpServers', entries) }))
    return {
      COPILOT_PROVIDER_BASE_URL: modelUrl,
      COPILOT_PROVIDER_API_KEY: key,
      COPILOT_MODEL: MODEL,
      COPILOT_OFFLINE: 'true',
      COPILOT_AUTO_UPDATE: 'false',
    }
  },
  args: (resume) => [
    ...'--allow-all-tools --allow-all-paths --silent --disable-builtin-mcps'.split(' '),
    ...(resume ? ['--continue'] : []),
  ],
}
