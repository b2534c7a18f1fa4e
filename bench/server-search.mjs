import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { parse } from 'yaml'
import { chaos, project, read } from '../test/support/cli.mjs'
import { installServers } from '../test/support/servers.mjs'
import { timed } from './measure.mjs'

/** One search keeps what each start of the server was sent. Another is timed, and so is sending all that again. */
export async function* serverSearch() {
  const [{ memory }, logs] = [await installServers('node'), project()]
  const command = `"${process.execPath}" "${memory}"`
  const { cwd } = await chaos(['init', 's.chaos.yml', '--mcp', command])
  const scenario = parse(read(cwd, 's.chaos.yml'))
  const logged = `exec ${command} < <(trap '' XFSZ; exec tee -p "$(mktemp -p "${logs}")")`
  project(
    { 'logged.chaos.yml': { ...scenario, mcp: { memory: logged }, allow: { write: [logs] }, parallel: true } },
    cwd,
  )
  await chaos(['explore', 'logged.chaos.yml'], { cwd })
  const ours = await timed(() => chaos(['explore', 's.chaos.yml', '--workers', '1'], { cwd }))
  const starts = readdirSync(logs).map((name) =>
    read(logs, name)
      .split('\n')
      .filter((line) => /"tools\/call".*\}$/.test(line)),
  )
  const bare = await timed(async () => {
    for (const calls of starts) {
      const [client, env] = [
        new Client({ name: 'bench', version: '1' }),
        // The same environment as in a run, since it can change how long Node takes to start.
        { ...process.env, MEMORY_FILE_PATH: join(project(), 'm.jsonl') },
      ]
      await client.connect(
        new StdioClientTransport({ command: process.execPath, args: [memory], env, stderr: 'ignore' }),
      )
      await client.listTools()
      for (const line of calls) await client.callTool(JSON.parse(line).params)
      await client.close()
    }
  })
  const detail = `${starts.length} starts and ${starts.flat().length} calls: ${Math.round(ours.ms / 1000)} s and ${Math.round(bare.ms / 1000)} s`
  yield {
    label: 'a whole search of server-memory, against the bare SDK',
    value: ours.ms / bare.ms,
    unit: '×',
    atMost: 1.5,
    detail,
  }
}
