import { byName, merged, MODEL, type Preset } from './preset.ts'

export const preset: Preset = {
  program: 'pi',
  package: '@earendil-works/pi-coding-agent',
  settings: '.pi/agent',
  personal: /^(.*auth\.json|models\.json|sessions|.*\.log(\.\d+)?)$/,
  variables: /^PI_/,
  shell: {
    tool: 'bash',
    key: 'command',
    options: ({ timeoutMs }) => ({ timeout: timeoutMs && timeoutMs / 1000 }),
  },
  configure({ modelUrl, key, servers, edit }) {
    const provider = { baseUrl: modelUrl, api: 'openai-completions', apiKey: key, models: [{ id: MODEL }] }
    const entries = byName(servers, ({ url, ...stdio }) => ({ ...(url ? { url } : stdio), exposure: 'direct' }))
    edit('models.json', () => ({ providers: { [MODEL]: provider } }))
    edit('mcp.json', (own) => ({ ...own, ...merged(own, 'mcpServers', entries) }))
    return { PI_OFFLINE: '1', PI_TELEMETRY: '0' }
  },
  args: (resume) => ['--provider', MODEL, '--model', MODEL, '--print', ...(resume ? ['--continue'] : [])],
}
