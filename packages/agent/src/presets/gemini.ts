import { byName, merged, MODEL, type Preset } from './preset.ts'

export const preset: Preset = {
  program: 'gemini',
  package: '@google/gemini-cli',
  settings: '.gemini',
  personal: /^(.*(oauth|credentials|accounts).*\.json|\.env|installation_id|history|tmp)$/,
  variables: /^(GEMINI_|GOOGLE_)/,
  shell: {
    tool: 'run_shell_command',
    key: 'command',
    options: ({ description }) => ({ description }),
  },
  configure({ servers, edit }) {
    const entries = byName(servers, ({ url, ...stdio }) => (url ? { httpUrl: url } : stdio))
    edit('settings.json', (own) => ({
      ...own,
      ...merged(own, 'security', { auth: { selectedType: 'gemini-api-key' } }),
      ...merged(own, 'general', { enableAutoUpdate: false, enableAutoUpdateNotification: false }),
      ...merged(own, 'mcpServers', entries),
      privacy: { usageStatisticsEnabled: false },
      telemetry: { enabled: false },
    }))
    return {}
  },
  args: (resume) => ['--yolo', '--skip-trust', '--model', MODEL, ...(resume ? ['--resume', 'latest'] : [])],
}
