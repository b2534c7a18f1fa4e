import { byName, MODEL, type Preset } from './preset.ts'

const DISABLED = ['AUTOUPDATE', 'MODELS_FETCH', 'DEFAULT_PLUGINS', 'LSP_DOWNLOAD', 'CLAUDE_CODE']

export const preset: Preset = {
  program: 'opencode',
  package: 'opencode-ai',
  settings: '.config/opencode',
  personal: /^auth\.json$/,
  variables: /^OPENCODE_/,
  shell: {
    tool: 'bash',
    key: 'command',
    options: ({ description = 'Run a command', timeoutMs }) => ({ description, timeout: timeoutMs }),
  },
  configure({ modelUrl, key, servers, edit }) {
    // At every start it tries to install a package, for seconds, unless a lockfile says that it has.
    const lock = { packages: { '': { dependencies: { '@opencode-ai/plugin': '*' } } } }
    for (const file of ['package-lock.json', 'node_modules/.package-lock.json'])
      edit(file, (own) => ({ ...lock, ...own }))
    const provider = {
      npm: '@ai-sdk/openai-compatible',
      options: { baseURL: modelUrl, apiKey: key },
      models: { [MODEL]: {} },
    }
    const config = {
      model: `${MODEL}/${MODEL}`,
      small_model: `${MODEL}/${MODEL}`,
      share: 'disabled',
      enabled_providers: [MODEL],
      provider: { [MODEL]: provider },
      mcp: byName(servers, ({ url, command, args, env }) =>
        url ? { type: 'remote', url, oauth: false } : { type: 'local', command: [command, ...args], environment: env },
      ),
    }
    return {
      // It lays this over the user's own settings.
      OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
      ...Object.fromEntries(DISABLED.map((name) => [`OPENCODE_DISABLE_${name}`, '1'])),
      OPENCODE_PURE: '1',
      npm_config_offline: 'true',
    }
  },
  args: (resume) => ['run', ...(resume ? ['--continue'] : [])],
}
