import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Makes sure that no DSH of ours can reach a public API or a real home. */
export default async function isolate() {
  const strays = []
  const server = createServer((request, response) => {
    strays.push(request.url)
    response.writeHead(400).end()
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  const url = `http://127.0.0.1:${server.address().port}`
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'dsh-chaos-tests-')))
  for (const name of Object.keys(process.env)) {
    if (/^(DEEPSEEK_|DSH_(?!CHAOS_CACHE)|GITHUB_STEP_SUMMARY$|FORCE_COLOR$|GIT_(DIR|INDEX|WORK))/.test(name))
      delete process.env[name]
  }
  Object.assign(process.env, {
    DEEPSEEK_BASE_URL: url,
    DEEPSEEK_SEARCH_BASE_URL: url,
    DSH_TELEMETRY_DISABLED: '1',
    DSH_HOME: join(folder, 'home'),
    TESTS_FOLDER: folder,
  })
  return () => {
    server.close()
    rmSync(folder, { recursive: true, force: true })
    if (strays.length > 0) throw new Error(`A run that should need no network sent requests: ${strays.join(', ')}`)
  }
}
