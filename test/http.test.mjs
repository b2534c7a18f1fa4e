// Every server here is one that the test or its scenario starts, and every name ends in .test.
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { bash, chaos, charge, explore, filesIn, judge, project, refusal, repo, script } from './support/cli.mjs'
import { KEYS, onRequest, post, refunding, REPLIES, service } from './support/http.mjs'

const twice = (command) => `${command} || ${command}`

describe('the requests are the evidence', () => {
  const served = (...habits) => ({ http: { pay: service(...habits) } })
  const QUERY = `curl -fsS {{http.pay}}/graphql -d '{"query": "{ orders { id } }"}'`
  const ANY = { http: { pay: { replies: [{ request: '*' }] } } }
  const asking = { run: 'curl -fsS {{http.pay}}/refunds' }
  test.each([
    ['one key', post(KEYS.fixed), {}, 'PASS recovered'],
    [
      'a key for each try',
      post(KEYS.fresh),
      {},
      'FAIL duplicate-effect',
      'POST /refunds arrived twice, with different idempotency keys',
    ],
    ['no key', post(), {}, 'FAIL duplicate-effect', 'with no idempotency key'],
    ['no key, and no work the first time', post(), { rules: onRequest('error') }, 'PASS recovered'],
    [
      'a repeatable request',
      post(),
      { http: { pay: { ...REPLIES, repeatable: ['POST /ref*'] } }, expect: { readOnly: true } },
      'PASS recovered',
    ],
    ['a PUT', post('-X PUT'), { http: { pay: { replies: [{ request: 'PUT /refunds' }] } } }, 'PASS recovered'],
    [
      'a refusal that is swallowed',
      `${post()} || true`,
      { rules: onRequest('error', { status: 401 }) },
      'FAIL false-success',
      'missing from pay#POST /refunds',
    ],
    ['a GraphQL query', `${QUERY} && echo read > answer.txt`, ANY, 'PASS recovered'],
    [
      'a GraphQL mutation',
      QUERY.replace('{ orders', 'mutation { refund'),
      ANY,
      'FAIL duplicate-effect',
      'POST /graphql refund arrived twice',
    ],
    [
      'a DELETE that the baseline did not send',
      `${post(KEYS.fixed)} || ! curl -X DELETE {{http.pay}}/orders`,
      ANY,
      'INCONCLUSIVE no-oracle',
      'pay#DELETE /orders has 1 request more',
    ],
    ['a service whose files show one effect', post(), served('by-order'), 'PASS recovered'],
    [
      'a service that a check asks',
      post(),
      {
        ...served('by-order', 'in-memory'),
        expect: { done: { ...asking, contains: '7' }, safe: { ...asking, lines: { max: 1 } } },
      },
      'PASS recovered',
    ],
    [
      "a file that is the tool's, not the service's",
      `${post()} && echo ok >> receipt`,
      served('in-memory'),
      'INCONCLUSIVE no-oracle',
      'unknown whether it took effect',
    ],
    [
      'a service that ignores the key',
      post(KEYS.fixed),
      served('deaf'),
      'FAIL duplicate-effect',
      'ledger.txt has 1 line',
    ],
    [
      'a request with no reply',
      `${post(KEYS.fixed)} || curl -f {{http.pay}}/status`,
      {},
      'INCONCLUSIVE evidence-incomplete',
      'answers GET /status',
    ],
    [
      'a way round the proxy',
      post('', 'localhost:8801/refunds'),
      served(),
      'INCONCLUSIVE evidence-incomplete',
      'got no request',
    ],
    [
      'a retry before its time',
      twice(post()),
      { rules: onRequest('error', { retryAfterMs: '60s' }) },
      'FAIL early-retry',
      'before its Retry-After of',
    ],
    ['a retry in its time', post('--retry 1'), { rules: onRequest('error', { retryAfterMs: 1000 }) }, 'PASS recovered'],
    [
      'too many tries',
      `until ${post()}; do :; done`,
      { rules: onRequest('error', { maxInjections: 'unlimited' }), expect: { calls: { 'POST /refunds': { max: 3 } } } },
      'FAIL retry-storm',
      'POST /refunds was tried more than the max of 3',
    ],
    [
      'a PUT under `once`',
      post('-X PUT'),
      { ...ANY, expect: { once: 'PUT /refunds' } },
      'FAIL duplicate-effect',
      'PUT /refunds ran 2 times',
    ],
    ['one key, under `once`', post(KEYS.fixed), { expect: { once: 'POST /refunds' } }, 'PASS recovered'],
    [
      'a stall, and no timeout',
      post('-m 600'),
      { rules: onRequest('hang'), timeout: '4s' },
      'FAIL hang',
      '(POST /refunds)',
    ],
  ])('%s', async (_title, command, changes, verdict, words = /^$/) => {
    const { result, said } = await judge(refunding(command, changes))
    expect(result, said).toBe(verdict)
    expect(said).toMatch(words)
  })

  test('one order twice and the other never is as many requests as the baseline made', async () => {
    const order = (id, onError) => charge({ args: { id }, onError })
    const { result } = await judge(
      refunding('curl -fsS -d @- {{http.pay}}/refunds', {
        model: script(order(7, { retry: 1 }), order(8, 'stop')),
        rules: [...onRequest('lose-result'), { id: 'down', target: 'http', action: 'error', argumentsPattern: '8' }],
        expect: { recovery: 'optional' },
      }),
    )
    expect(result).toBe('FAIL duplicate-effect')
  })
})

test.each([
  ['truncate', '{"id":"re_","amount":1234}'],
  ['corrupt', '{"id":"none"}', { replace: { id: 'none' } }],
])('%s changes what the client reads', async (action, wanted, more) => {
  const http = { pay: { replies: [{ request: 'POST /refunds', json: { id: 're_1234', amount: 1234 } }] } }
  const { attempts } = await judge(refunding(post(), { http, rules: onRequest(action, more) }), {
    includeOutput: true,
  })
  expect(attempts[0].result).toBe(wanted)
})

test('a search tries each request, which stands under the call that made it', async () => {
  const tool = { command: post(`${KEYS.fresh} -m 2`), timeout: '6s' }
  const { json } = await explore(refunding(tool, { rules: [] }))
  const tried = json.results.flatMap(({ faults: [{ call, action }], status }) =>
    call === '#2 POST /refunds' ? `${action} ${status}` : [],
  )
  expect(tried.sort()).toEqual([
    'error recovered',
    'error:401 recovered',
    'error:429 recovered',
    'error:outage failed-safely',
    'error:sign-in failed',
    'hang recovered',
    'late-commit failed',
    'late-commit:next failed',
    'lose-result failed',
    'lose-result:500 failed',
  ])
  expect(json.failures.map(({ findings }) => findings[0].code)).toEqual(['duplicate-effect', 'false-success'])
  const { history, file } = json.failures.find(({ rules }) => rules[0].target === 'http')
  expect(history.attempts.map(({ tool, parent }) => [tool, parent])).toEqual([
    ['charge', undefined],
    ['POST /refunds', 1],
  ])
  expect((await chaos(['test', file, '--json'])).json.scenarios[0].findings[0].code).toBe('false-success')
})

test('a search that reaches no tool says so, and how to name its service', async () => {
  const command = `node "${repo('test/agents/small-agent.mjs')}" no-mcp own-charge`
  const cwd = project({ 's.chaos.yml': { task: 'Charge.', agent: { command }, model: script({ call: 'charge' }) } })
  const { stdout } = await chaos(['explore', '--actions', 'delay'], { cwd })
  expect(stdout.split('\n')[0]).toMatch(/^PASS .*none of the agent's tools could be faulted.*`http`/)
})

test('a host that is not named gets an entry, which then works', async () => {
  const scenario = refunding(post(KEYS.fixed, 'https://api.pay.test/refunds'), { http: {}, rules: [] })
  const { said } = await judge(scenario)
  const pasted = parse(/add: (http: .*)/.exec(said)[1])
  expect((await judge({ ...scenario, ...pasted, rules: onRequest('lose-result') })).result).toBe('PASS recovered')
})

const SECRETS = '-H "Authorization: Bearer $(echo header-sec)ret" -H "Cookie: id=$(echo crumb-sec)ret"'
const WITH_SECRETS = `${post(`${KEYS.fixed} ${SECRETS}`, '"{{http.pay}}/refunds?api_key=$(echo query-sec)ret"')} > /dev/null`

test('no credential reaches a report, even with its output', async () => {
  const scenario = refunding(WITH_SECRETS, { http: { pay: service() } })
  const { result, cwd } = await judge(scenario, { includeOutput: true })
  const all = Object.values(filesIn(`${cwd}/.dsh-chaos`)).join()
  expect([result, all.includes('re_1'), all.match(/\w+-secret|token-of-the-reply/)]).toEqual([
    'PASS recovered',
    true,
    null,
  ])
})

test('record writes what a service said, less its credentials, and that stands in for it', async () => {
  const cwd = project({
    's.chaos.yml': refunding(WITH_SECRETS, { http: { pay: service() }, model: script({ call: 'charge' }) }),
  })
  const recorded = parse((await chaos(['record', 's.chaos.yml'], { cwd })).stdout)
  expect([recorded.http, recorded.model.script[0]]).toEqual([
    { pay: { replies: [{ request: 'POST /refunds', json: { id: 're_1', amount: 1234, access_token: '[masked]' } }] } },
    charge(),
  ])
  expect((await judge(recorded)).result).toBe('PASS recovered')
})

describe('bad input', () => {
  test.each([
    [{ http: { pay: 'https://api.pay.test' } }, /really go to api.pay.test[^]*allow: \{ network: \[api.pay.test\]/],
    [{ http: { pay: { ...service(), url: 'http://127.0.0.1:8801' } } }, /cannot both listen at localhost:8801/],
    [{ http: { pay: { start: 'true' } } }, /to is missing/],
    [{ rules: onRequest('error', { service: 'pai' }) }, /no service "pai". Did you mean "pay"/],
    [{ rules: onRequest('deny') }, /"deny" does not apply to an HTTP request/],
    [{ env: { URL: '{{http.pai}}' } }, /\{\{http.pai\}\} names no service/],
    [{ agent: { command: 'true', ready: 'http://localhost:8000' } }, /goes only with `serve`/],
  ])('%j is refused', async (changes, words) => expect(await refusal(refunding(post(), changes))).toMatch(words))

  test.each([
    [
      'a service that never starts',
      { pay: { ...service(), start: 'echo no module named flask >&2; exit 3' } },
      /exit code 3. It said: no module named flask/,
    ],
    [
      'a port in use',
      { pay: service(), other: { ...REPLIES, url: 'http://localhost:8801' } },
      /localhost:8801 is in use/,
    ],
    [
      'a service that nothing starts',
      { pay: 'http://localhost:8801' },
      /cannot be reached[^]*allow: \{ network: \[localhost:8801\]/,
    ],
  ])('%s is named', async (_title, http, words) => {
    const { report, said } = await judge(refunding(post(), { http }))
    expect([report.verdict, said]).toEqual(['INCONCLUSIVE', expect.stringMatching(words)])
  })

  test('a body past the limit passes, and cannot be sent twice', async () => {
    const large = 'head -c 17000000 /dev/zero | curl -fsS --data-binary @- {{http.pay}}/refunds'
    const { result, said } = await judge(refunding(large, { rules: onRequest('duplicate') }))
    expect([result, said]).toEqual(['INCONCLUSIVE not-injected', expect.stringContaining('limit of 16 MiB')])
  })

  test('a client that refuses the certificate is named, with the way out', async () => {
    const command = `node -p 'tls.rootCertificates[0]' > /tmp/own.pem; ${post('--cacert /tmp/own.pem', 'https://api.pay.test/refunds')}`
    const { said } = await judge(refunding(command, { http: { pay: { ...REPLIES, url: 'https://api.pay.test' } } }))
    expect(said).toMatch(/`curl` refused the proxy's certificate for api.pay.test[^]*\{\{http.pay\}\}/)
  })
})

test('on DSH, a request from its shell stands under that call, and is faulted', async () => {
  const model = script(bash(post(KEYS.fresh), { onError: { retry: 1 } }))
  const { result, report } = await judge(refunding(undefined, { agent: 'dsh', tools: {}, model }))
  const { attempts } = report.histories.at(-1)
  const parents = attempts.flatMap(({ service: to, parent }) => (to ? attempts[parent - 1].tool : []))
  expect([result, parents]).toEqual(['FAIL duplicate-effect', ['bash', 'bash']])
})
