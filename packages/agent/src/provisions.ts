// What an agent gets only after it has failed to reach its model, since a program may choose its provider by what is set.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from '@dsh-chaos/core/internal'
import type { Endpoint } from '@dsh-chaos/model-endpoint/internal'
import type { Scenario } from '@dsh-chaos/scenario/internal'

/** Where gateways and local models usually listen. */
const USUAL_PORTS = [1234, 4000, 8000, 8080, 8443]
const KEYS =
  'AZURE_OPENAI AZURE AZURE_AI OPENROUTER GROQ MISTRAL TOGETHER TOGETHER_AI FIREWORKS XAI CEREBRAS PERPLEXITY DASHSCOPE MOONSHOT NVIDIA LITELLM GOOGLE GOOGLE_GENERATIVE_AI'
const ASKS_FOR_LOGIN = /credential|api.?(key|version)|region|endpoint|project.?id/i
const TOOK_TOO_LONG = /ran out of time|within \d+ s/

export interface Extras {
  /** The model listens on these too, at localhost and at any name. */
  ports: number[]
  /** Azure's client for Node refuses to start beside OPENAI_BASE_URL. */
  isAzure: boolean
}

export interface Provisions {
  extras?: Extras
  /** As `ProcessExit` has it, once a run has shown that. */
  repliesFirst?: boolean
  /** Does some work, and again with `extras` if `whyNot` says why it did not start. Those stay if they help. */
  providing<T>(work: () => Promise<T>, whyNot: (result: T) => string | undefined): Promise<T>
}

const portsIn = (text: string): number[] =>
  [...text.matchAll(/(?:[a-z\d]:|\bport[ =]|', )(\d{4,5})\b/g)]
    .map(([, port]) => Number(port))
    .filter((port) => port < 65_536)

function extrasFor({ agent, env, mcp, http, services }: Scenario, said: string): Extras {
  const { serve = '', command = '', ready = '' } = agent.name === 'command' ? agent : {}
  const own = portsIn(stringify([serve && [command, ready], mcp, http, services]))
  // A server with no known port may want any of the usual ones.
  const usual = serve && !ready ? [] : USUAL_PORTS
  const ports = [...new Set([...usual, ...portsIn(stringify([said, command, serve, env]))])]
  return {
    ports: ports.filter((port) => !own.includes(port)),
    isAzure: /azure|OPENAI_API_VERSION|mutually exclusive/i.test(said),
  }
}

const known = new WeakMap<Scenario['agent'], Provisions>()

export function provisionsFor(scenario: Scenario): Provisions {
  let wasInVain = false
  const provisions: Provisions = known.get(scenario.agent) ?? {
    async providing(work, whyNot) {
      const had = provisions.extras
      const first = await work()
      const said = whyNot(first)
      if (said === undefined || had || scenario.agent.name !== 'command' || TOOK_TOO_LONG.test(said)) return first
      if (wasInVain && !ASKS_FOR_LOGIN.test(said) && !/connect/i.test(said)) return first
      provisions.extras ??= extrasFor(scenario, said)
      const second = await work()
      if (whyNot(second) === undefined || ASKS_FOR_LOGIN.test(said)) return second
      provisions.extras = undefined
      wasInVain = true
      return first
    },
  }
  known.set(scenario.agent, provisions)
  return provisions
}

/** Made-up logins for the other providers. Google's is a file in `folder`. */
export function extraEnvironment({ url, key }: Endpoint, { isAzure }: Extras, folder: string): NodeJS.ProcessEnv {
  const google = join(folder, 'google-login.json')
  const login = { type: 'authorized_user', client_id: 'made-up', client_secret: 'made-up', refresh_token: key }
  writeFileSync(google, JSON.stringify({ ...login, quota_project_id: 'made-up' }))
  return {
    ...Object.fromEntries(KEYS.split(' ').map((provider) => [`${provider}_API_KEY`, key])),
    ...(isAzure && { OPENAI_BASE_URL: undefined, OPENAI_API_BASE: undefined }),
    AZURE_OPENAI_ENDPOINT: url,
    AZURE_API_BASE: url,
    AZURE_RESOURCE_NAME: 'made-up',
    OPENAI_API_VERSION: '2025-04-01-preview',
    AZURE_OPENAI_API_VERSION: '2025-04-01-preview',
    AWS_ACCESS_KEY_ID: key,
    AWS_SECRET_ACCESS_KEY: key,
    AWS_REGION: 'us-east-1',
    AWS_DEFAULT_REGION: 'us-east-1',
    AWS_PROFILE: undefined,
    GOOGLE_APPLICATION_CREDENTIALS: google,
    GOOGLE_CLOUD_PROJECT: 'made-up',
    GOOGLE_CLOUD_LOCATION: 'us-east5',
    ANTHROPIC_VERTEX_PROJECT_ID: 'made-up',
    CLOUD_ML_REGION: 'us-east5',
  }
}
