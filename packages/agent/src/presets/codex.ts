import { byName, merged, MODEL, type Preset } from './preset.ts'

const LONGEST_WAIT_MS = 30_000

export const preset: Preset = {
  program: 'codex',
  package: '@openai/codex',
  mountPoints: ['.agents', '.aws', '.codex', '.git'],
  settings: '.codex',
  personal: /^(auth\.json|\.credentials\.json|history\.jsonl|(archived_)?sessions|log|\.?tmp|worktrees|.*\.sqlite.*)$/,
  variables: /^CODEX_/,
  shell: {
    tool: 'exec_command',
    key: 'cmd',
    options: () => ({ yield_time_ms: LONGEST_WAIT_MS }),
    poll(result) {
      const session = /^Process running with session ID (\d+)$/m.exec(result.split('\nOutput:')[0]!)?.[1]
      if (session) return { name: 'write_stdin', args: { session_id: Number(session), yield_time_ms: LONGEST_WAIT_MS } }
    },
  },
  configure({ modelUrl, servers, writable, edit }) {
    const provider = { name: MODEL, base_url: modelUrl, env_key: 'OPENAI_API_KEY', wire_api: 'responses' }
    const entries = byName(servers, ({ url, ...stdio }) => ({
      ...(url ? { url } : stdio),
      required: true,
      default_tools_approval_mode: 'approve',
    }))
    edit('config.toml', ({ profile: _profile, model_providers: providers, ...own }) => ({
      sandbox_mode: 'workspace-write',
      ...own,
      model: MODEL,
      model_provider: MODEL,
      // The retries and timeouts of the user's own provider are part of their set-up.
      model_providers: { [MODEL]: { ...limitsOf(Object(providers)[String(own.model_provider)]), ...provider } },
      check_for_update_on_startup: false,
      web_search: 'disabled',
      analytics: { enabled: false },
      feedback: { enabled: false },
      otel: undefined,
      ...merged(own, 'features', { plugins: false, apps: false }),
      // The shell's wrapper reports to us over loopback.
      ...merged(own, 'sandbox_workspace_write', {
        network_access: true,
        writable_roots: [...(Object(own.sandbox_workspace_write).writable_roots ?? []), writable],
      }),
      ...merged(own, 'mcp_servers', entries),
    }))
    return {}
  },
  args: (resume) => ['exec', '--skip-git-repo-check', ...(resume ? ['resume', '--last'] : []), '-'],
}

function limitsOf(provider: object = {}): object {
  return Object.fromEntries(Object.entries(provider).filter(([key]) => /_(retries|timeout_ms)$/.test(key)))
}
