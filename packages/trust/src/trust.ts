// Makes the clients inside a run trust the proxies' authority. Nothing outside a run is changed.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { rootCertificates } from 'node:tls'
import { runEnvironment, type Interceptor, type InterceptorOptions } from '@dsh-chaos/backend/internal'
import { attempt } from '@dsh-chaos/core/internal'
import { captureApart } from '@dsh-chaos/sandbox/internal'
import { bareHost, type Scenario } from '@dsh-chaos/scenario/internal'
import { convertPathToPattern, glob } from 'tinyglobby'
import { certificateFor, createAuthority, type Certificate } from './certificates.ts'

const VARIABLES = [
  'SSL_CERT_FILE',
  'REQUESTS_CA_BUNDLE',
  'CURL_CA_BUNDLE',
  'NODE_EXTRA_CA_CERTS',
  'GIT_SSL_CAINFO',
  'AWS_CA_BUNDLE',
  'DENO_CERT',
]
const SYSTEM_LISTS = ['/etc/ssl/certs/ca-certificates.crt', '/etc/pki/tls/certs/ca-bundle.crt', '/etc/ssl/cert.pem']
/** The lists of authorities that these Python packages read in place of any variable. */
const OWN_LISTS = '{stripe/data/ca-certificates.crt,certifi/cacert.pem}'
const PACKAGE_FOLDERS = ['', '*/', '{,*/,*/*/}lib/python*/*-packages/']

/** The certificate of every host that a proxy stands in for. There is one if any of them may speak TLS. */
export interface Trusted {
  certificate?: Certificate
}

/** Wherever a Python of this scenario may find its packages. */
async function ownLists(scenario: Scenario, commands: string[]): Promise<string[]> {
  const { dir, workspace, env } = scenario
  const all = { ...process.env, ...env }
  const { stdout } = await captureApart('python3', ['-c', 'import sys; print(*sys.path, sep="\\n")'], {
    isolated: true,
    env: runEnvironment(scenario, workspace?.from ?? dir),
    cwd: '/',
    timeoutMs: 30_000,
  })
  const named = [...commands, ...Object.values(env), all.PYTHONPATH ?? '']
    .flatMap(
      (text) => text.replaceAll('{{dir}}', dir).match(/(?<![\w:/.}-])\/[^\s"':;]+|(?<=:)\/(?!\/)[^\s"':;]+/g) ?? [],
    )
    .flatMap((path) => (/\/bin\/[^/]+$/.test(path) ? dirname(dirname(path)) : path))
  const prefixes = (all.PATH ?? '').split(delimiter).map(dirname)
  const uv = join(all.UV_CACHE_DIR ?? join(all.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'uv'), 'archive-v0')
  const within = (folders: string[], places: string[]): string[] =>
    [...new Set(folders)]
      .filter((folder) => /^\/[^/]/.test(folder) && !/^\/(proc|sys|dev)\b/.test(folder))
      .flatMap((folder) => places.map((place) => `${convertPathToPattern(folder)}/${place}${OWN_LISTS}`))
  const patterns = [
    ...within([dir, workspace?.from ?? dir, ...named], PACKAGE_FOLDERS),
    ...within(stdout.split('\n'), ['']),
    ...within([...prefixes, all.VIRTUAL_ENV ?? ''], ['lib/python*/*-packages/']),
    ...within(commands.some((command) => /\buvx?\b/.test(command)) ? [uv] : [], ['*/', '*/lib/python*/*-packages/']),
  ]
  const found = await Promise.all(
    patterns.map((pattern) => glob(pattern, { absolute: true, dot: true, cwd: '/', expandDirectories: false })),
  )
  return [...new Set(found.flat())]
}

/** Undefined if no service of the scenario may speak TLS with us. */
export async function createTrust({
  scenario,
  commands,
  context: { tempFolder, isolated },
}: InterceptorOptions): Promise<(Interceptor & Trusted) | undefined> {
  // An agent may look for its model at any address.
  const anyHost = isolated && scenario.agent.name === 'command' && scenario.allow.network !== 'all'
  const named = scenario.http.flatMap(({ url }) => (url?.startsWith('https:') ? new URL(url).hostname : []))
  const web = [...named, ...(anyHost ? ['*'] : [])]
  const others = scenario.services.flatMap(({ kind, host }) => (kind === 'tcp' ? [] : [host, '127.0.0.1']))
  if (web.length + others.length === 0) return undefined
  const [authority, lists] = await Promise.all([
    createAuthority(),
    isolated && web.length > 0 ? ownLists(scenario, commands) : [],
  ])
  const given = new Set(VARIABLES.flatMap((name) => scenario.env[name] ?? process.env[name] ?? []))
  // An agent's own sandbox may hide temporary folders, and it may keep variables from its tools.
  const system = isolated ? SYSTEM_LISTS.filter((path) => existsSync(path)).slice(0, 1) : []
  const usual = [...given, ...system].flatMap((file) => attempt(() => readFileSync(file, 'utf8')) ?? [])
  const file = join(tempFolder(), 'authorities.pem')
  const bundle = [authority.pem, ...usual, ...rootCertificates, ''].join('\n')
  writeFileSync(file, bundle)
  const env = Object.fromEntries(VARIABLES.map((name) => [name, system[0] ?? file]))
  // libpq reads this for each connection, so it has our authority alone.
  if (scenario.services.some(({ kind }) => kind === 'postgres'))
    writeFileSync((env.PGSSLROOTCERT = `${file}.crt`), authority.pem)
  return {
    env,
    certificate: await certificateFor(authority, [...new Set([...web, ...others])].map(bareHost)),
    async start(run) {
      // If this fails, a client that then refuses the certificate is named.
      for (const path of [...system, ...lists].flatMap(run.pathsTo))
        await run.sandbox.overwrite(path, bundle).catch(() => {})
      return {}
    },
  }
}
