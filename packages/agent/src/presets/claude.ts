import { join } from 'node:path'
import { byName, merged, MODEL, type Preset } from './preset.ts'

const SERVERS = 'chaos-mcp.json'

export const preset: Preset = {
  program: 'claude',
  package: '@anthropic-ai/claude-code',
  settings: '.claude',
  personal:
    /^(\.credentials\.json|history\.jsonl|projects|sessions|session-env|shell-snapshots|file-history|debug|todos|statsig|backups|cache|ide)$/,
  variables: /^(CLAUDE|ANTHROPIC_)/,
  flagsErrors: true,
  shell: {
    tool: 'Bash',
    key: 'command',
    options: ({ description, timeoutMs }) => ({ description, timeout: timeoutMs }),
  },
  configure({ servers, edit }) {
    edit(SERVERS, () => ({ mcpServers: byName(servers, ({ url, ...stdio }) => (url ? { type: 'http', url } : stdio)) }))
    const allowed = ['Bash', 'Edit', 'Write', ...servers.map(([name]) => `mcp__${name}`)]
    // These could lead it to the user's own provider.
    edit('settings.json', ({ env: _env, apiKeyHelper: _helper, forceLoginMethod: _login, ...own }) => ({
      ...own,
      ...merged(own, 'permissions', { allow: [...(Object(own.permissions).allow ?? []), ...allowed] }),
    }))
    return {
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_TELEMETRY: '1',
      // A script's next step would run before a subagent or a long command had ended.
      CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1',
      // It would otherwise hide MCP tools behind a search.
      ENABLE_TOOL_SEARCH: 'false',
    }
  },
  args: (resume, folder) => [
    ...`--print --model ${MODEL} --permission-mode dontAsk --strict-mcp-config`.split(' '),
    ...(resume ? ['--continue'] : []),
    `--mcp-config=${join(folder, SERVERS)}`,
  ],
}
