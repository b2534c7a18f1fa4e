import { byName, merged, MODEL, type Preset } from './preset.ts'

export const preset: Preset = {
  program: 'qwen',
  package: '@qwen-code/qwen-code',
  settings: '.qwen',
  personal: /^(.*oauth.*\.json|\.env|projects|tmp|debug)$/,
  variables: /^QWEN_/,
  shell: {
    tool: 'run_shell_command',
    key: 'command',
    options: ({ description, timeoutMs }) => ({ description, timeout: timeoutMs, is_background: false }),
  },
  configure({ servers, edit }) {
    const entries = byName(servers, ({ url, ...stdio }) => ({
      ...(url ? { httpUrl: url } : stdio),
      alwaysLoadTools: true,
    }))
    edit('settings.json', ({ modelProviders: _providers, env: _keys, ...own }) => ({
      ...own,
      ...merged(own, 'model', { name: MODEL }),
      ...merged(own, 'security', { auth: { selectedType: 'openai' } }),
      ...merged(own, 'general', { enableAutoUpdate: false }),
      ...merged(own, 'mcpServers', entries),
      privacy: { usageStatisticsEnabled: false },
      telemetry: { enabled: false },
    }))
    return { OPENAI_MODEL: MODEL }
  },
  args: (resume) => ['--yolo', ...(resume ? ['--continue'] : [])],
  isSide: ({ messages: [first] }) =>
    /^You are (now acting as the managed memory|performing a managed memory)/.test(first?.text ?? ''),
}
