// Other people's MCP servers, at pinned versions. docs/mcp-servers.md has what a search finds in each.
import { dirname, join } from 'node:path'
import { findNode } from '../../packages/dsh/dist/internal.js'
import { install, pinned, pip } from './agents.mjs'
import { project } from './cli.mjs'

/** `needs` is the MCP library of one from PyPI. `files` are those of the folder in which the command is typed. With a `shard` or `actions`, the table has only that part of its search. */
export const SERVERS = {
  '@modelcontextprotocol/server-memory': { version: '2026.8.31', start: 'mcp-server-memory' },
  '@modelcontextprotocol/server-filesystem': { version: '2026.8.31', start: 'mcp-server-filesystem .' },
  '@kazuph/mcp-taskmanager': { version: '1.1.1', start: 'mcp-taskmanager' },
  'mcp-shrimp-task-manager': { version: '1.0.21', start: 'mcp-shrimp-task-manager' },
  '@negokaz/excel-mcp-server': { version: '0.12.0', start: 'excel-mcp-server' },
  'obsidian-mcp': {
    version: '2.0.1',
    start: 'obsidian-mcp serve --vault work={{cwd}}',
    files: { '.obsidian/app.json': '{}' },
  },
  'excel-mcp-server': { version: '2.2.2', needs: 'mcp==2.4.1', start: 'excel-mcp-server stdio', shard: '1/10' },
  'mcp-server-sqlite': { version: '2025.4.25', needs: 'mcp==1.30.0', start: 'mcp-server-sqlite --db-path data.db' },
  '@allpepper/memory-bank-mcp': { version: '0.2.2', start: 'MEMORY_BANK_ROOT={{cwd}} mcp-server-memory-bank' },
  '@bitbonsai/mcpvault': { version: '0.16.0', start: 'mcpvault .' },
  '@itseasy21/mcp-knowledge-graph': { version: '1.0.7', start: 'mcp-knowledge-graph' },
  '@blizzy/mcp-task-manager': { version: '0.12.1', start: 'mcp-task-manager' },
  'mcp-text-editor': { version: '1.0.2', needs: 'mcp==1.30.0', start: 'mcp-text-editor' },
  'mcp-server-duckdb': { version: '1.1.0', needs: 'mcp==1.30.0', start: 'mcp-server-duckdb --db-path data.duckdb' },
  '@wonderwhy-er/desktop-commander': {
    version: '0.2.52',
    start: 'DESKTOP_COMMANDER_DISABLE_TELEMETRY=1 desktop-commander --no-onboarding',
    actions: 'overlap:pairs,disk-full:real',
  },
  '@modelcontextprotocol/server-github': {
    version: '2025.4.8',
    start: 'GITHUB_PERSONAL_ACCESS_TOKEN=made-up mcp-server-github',
  },
  '@notionhq/notion-mcp-server': { version: '2.5.2', start: 'NOTION_TOKEN=made-up notion-mcp-server' },
  'airtable-mcp-server': { version: '1.14.0', start: 'AIRTABLE_API_KEY=made-up airtable-mcp-server' },
  '@modelcontextprotocol/server-slack': { version: '2025.4.25', start: 'mcp-server-slack' },
  '@modelcontextprotocol/server-google-maps': { version: '0.6.2', start: 'mcp-server-google-maps' },
  'tavily-mcp': { version: '0.2.22', start: 'tavily-mcp' },
  'firecrawl-mcp': { version: '3.22.2', start: 'firecrawl-mcp' },
  'figma-developer-mcp': {
    version: '0.13.2',
    start: 'FIGMA_API_KEY=made-up figma-developer-mcp --stdio --no-telemetry',
  },
  '@modelcontextprotocol/server-gitlab': { version: '2025.4.25', start: 'mcp-server-gitlab' },
  'mcp-atlassian': {
    version: '0.23.1',
    needs: 'mcp==1.30.0',
    start: 'JIRA_URL=https://jira.example.test JIRA_PERSONAL_TOKEN=made-up mcp-atlassian',
    actions: 'http:error',
    shard: '1/10',
  },
  '@modelcontextprotocol/server-postgres': {
    version: '0.6.2',
    start: 'mcp-server-postgres postgresql://app@localhost/app',
  },
  '@modelcontextprotocol/server-redis': { version: '2025.4.25', start: 'mcp-server-redis' },
  'redis-mcp-server': {
    version: '0.5.1',
    needs: 'mcp==1.30.0',
    start: 'redis-mcp-server --url redis://localhost:6379/0',
    actions: 'tcp:lose-result',
  },
}

/** Installs one, and gives its command, with the folder and the environment in which to run the CLI. */
export async function statefulServer(name) {
  const { version, needs, start, files } = SERVERS[name]
  const folder = await install('server', needs ? pip(`${name}==${version}\n${needs}\n`) : pinned(name, version))
  const programs = join(folder, needs ? 'site-packages/bin' : 'node_modules/.bin')
  const PATH = [programs, dirname(await findNode({})), process.env.PATH].join(':')
  return { start, cwd: project(files), env: { PATH, PYTHONPATH: join(folder, 'site-packages') } }
}
