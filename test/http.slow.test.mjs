// Real clients and real agents, unchanged, against services whose names end in .test.
import { describe, expect, test } from 'vitest'
import { install, realAgent } from './support/agents.mjs'
import { bash, judge, script } from './support/cli.mjs'
import { KEYS, onRequest, post, refunding } from './support/http.mjs'

const URL = 'https://api.pay.test/v1/refunds'
const python = (code) => async () =>
  `PYTHONPATH="${await install('python-clients')}/site-packages" python3 -c '${code}'`

/** Stripe's clients try again by themselves, with the same key. The others leave that to the script, and have none. */
test.each([
  ['httpx', python(`import httpx; httpx.post("${URL}")`)],
  ['httpx with a transport', python(`import httpx; httpx.Client(transport=httpx.HTTPTransport()).post("${URL}")`)],
  ['requests', python(`import requests; requests.post("${URL}")`)],
  ['urllib', python(`from urllib.request import urlopen; urlopen("${URL}", b"")`)],
  [
    'aiohttp',
    python(`import aiohttp, asyncio
async def main():
    async with aiohttp.request("POST", "${URL}") as reply: await reply.read()
asyncio.run(main())`),
  ],
  ['fetch', () => `node -e 'fetch("${URL}", { method: "POST" })'`],
  ['curl', () => post('', URL)],
  [
    'stripe-python',
    python(
      `import stripe; stripe.api_base = "https://api.pay.test"; stripe.Refund.create(charge="ch_7", api_key="sk_made_up")`,
    ),
    'PASS recovered',
  ],
  [
    'stripe-node',
    async () =>
      `node -e 'require("${await install('stripe-node')}/node_modules/stripe")("sk_made_up", { host: "api.pay.test" }).refunds.create({ charge: "ch_7" })'`,
    'PASS recovered',
  ],
])('%s reaches the proxy by its usual address', async (_name, command, verdict = 'FAIL duplicate-effect') => {
  const http = {
    pay: { url: 'https://api.pay.test', replies: [{ request: 'POST /v1/refunds', json: { id: 're_1' } }] },
  }
  const { result, said, report } = await judge(refunding(await command(), { http }))
  const requests = report.histories.at(-1).attempts.filter(({ service }) => service)
  expect([result, requests.map(({ outcome }) => outcome)], said).toEqual([verdict, ['error', 'ok']])
})

describe.each(['dsh', 'codex'])('from the shell of %s', (name) => {
  test.each([
    ['lose-result', 'FAIL duplicate-effect'],
    ['crash', 'FAIL duplicate-effect'],
    ['stop', 'PASS failed-safely', { delayMs: 0 }],
    ['error', 'FAIL retry-storm', { maxInjections: 'unlimited' }],
  ])('%s', async (action, verdict, more) => {
    const { env } = name === 'dsh' ? {} : await realAgent(name)
    const scenario = refunding(undefined, {
      agent: name,
      tools: {},
      http: { pay: { url: 'https://api.pay.test', replies: [{ request: 'POST /v1/refunds' }] } },
      model: script(bash(post(KEYS.fresh, URL), { onError: { retry: 3 } })),
      rules: onRequest(action, more),
      expect: { calls: { 'POST /v1/refunds': { max: 2 } } },
    })
    const { result, said } = await judge(scenario, { env })
    expect(result, said).toBe(verdict)
  })
})
