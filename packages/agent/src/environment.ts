import { runEnvironment } from '@dsh-chaos/backend/internal'
import type { Endpoint } from '@dsh-chaos/model-endpoint/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'

const USER_FOLDERS = /^XDG_(CONFIG|DATA|STATE|CACHE)_HOME$/
const OTHER_LOGINS = /^(ANTHROPIC_AUTH_TOKEN|OPENAI_(ORG_ID|PROJECT_ID|ORGANIZATION)|GOOGLE_GENAI_USE_\w+)$/

export const unset = (names: string[]): NodeJS.ProcessEnv => Object.fromEntries(names.map((name) => [name, undefined]))

export function providerKey({ spec, env }: Scenario): string | undefined {
  const name = spec.provider?.keyEnv
  return (name && (env[name] ?? process.env[name])?.trim()) || undefined
}

/** For every process of a run. No variable holds the real key, since a tool could print it. */
export function keylessEnvironment(scenario: Scenario, workspace: string): NodeJS.ProcessEnv {
  const env = runEnvironment(scenario, workspace)
  const key = providerKey(scenario)
  const holders = Object.entries({ ...process.env, ...env }).filter(([, value]) => key && value?.trim() === key)
  return { ...env, ...unset(holders.map(([name]) => name)) }
}

/** What sets an agent apart from the user's own files. `inherited` are more variables to drop. */
export function privateEnvironment(home: string, temp: string, inherited?: RegExp): NodeJS.ProcessEnv {
  const dropped = Object.keys(process.env).filter((name) =>
    [USER_FOLDERS, OTHER_LOGINS, inherited].some((kind) => kind?.test(name)),
  )
  return { ...unset(dropped), HOME: home, TMPDIR: temp }
}

/** What leads the usual clients to the endpoint. */
export function modelEnvironment({ url, key }: Endpoint, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const { no_proxy: lower, NO_PROXY: upper } = { ...process.env, ...env }
  const unproxied = [lower ?? upper ?? [], '127.0.0.1'].flat().join()
  return {
    CHAOS_MODEL_URL: `${url}/v1`,
    OPENAI_BASE_URL: `${url}/v1`,
    OPENAI_API_BASE: `${url}/v1`,
    OPENAI_API_KEY: key,
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: key,
    GOOGLE_GEMINI_BASE_URL: url,
    GEMINI_API_KEY: key,
    DEEPSEEK_BASE_URL: `${url}/v1`,
    DEEPSEEK_API_BASE: `${url}/v1`,
    DEEPSEEK_API_KEY: key,
    AWS_ENDPOINT_URL_BEDROCK_RUNTIME: url,
    AWS_EC2_METADATA_DISABLED: 'true',
    OLLAMA_HOST: url,
    LITELLM_LOCAL_MODEL_COST_MAP: 'True',
    // Its traces would go to OpenAI, whatever the base URL.
    OPENAI_AGENTS_DISABLE_TRACING: '1',
    NO_PROXY: unproxied,
    no_proxy: unproxied,
  }
}
