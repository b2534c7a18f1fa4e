// Every secret here is made up.
import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { project } from '../../../test/support/cli.mjs'
import { dotenvFiles, isSecret, knownSecrets } from '../src/known.ts'
import { maskData, masker } from '../src/mask.ts'

const mask = masker([])

/** Each has a `%` where its secret stands. */
const PLACES = [
  '{"apiKey":"%","n":1}',
  '{"body":"{\\"client_secret\\": \\"%\\"}"}',
  "{'api_key': '%', 'n': 1}",
  'password: %',
  'DB_CONN=Server=x;Password=%;Port=1',
  'export STRIPE_KEY=% && run',
  'API_KEY2=%',
  'server --api-key % --port 1',
  'Authorization: Bearer %',
  'Authorization: Basic %',
  'x-api-key: %',
  'server -token % -v',
  'Cookie: %',
  '<SessionToken>%</SessionToken>',
  'GET /v1/maps?q=x&key=%&z=1',
  'jdbc:postgresql://db/x?password=%',
  'AccountName=x;AccountKey=%;Suffix=y',
  'could not connect to redis://:%@cache:6379',
  'curl -sS -u ann:% localhost',
  '"accessToken" "%"',
  'os.environ["OPENAI_API_KEY"] = "%"',
]

test('a secret is masked wherever it stands, and nothing beside it is', () => {
  const secret = fc.stringMatching(/^[A-Za-z][A-Za-z0-9_-]{5,30}[0-9]$/)
  fc.assert(
    fc.property(fc.constantFrom(...PLACES), secret, (place, value) => {
      const masked = mask(`said: ${place.replace('%', value)}\nnext line`)
      expect(masked).toBe(`said: ${place.replace('%', '[masked]')}\nnext line`)
      expect(mask(masked)).toBe(masked)
    }),
    { numRuns: 1000 },
  )
})

test.each([
  `sk-proj-${'a1'.repeat(12)}`,
  `eyJ${'aB3'.repeat(8)}.${'x'.repeat(20)}.${'y'.repeat(20)}`,
  `gsk_${'aB'.repeat(26)}`,
  `lin_api_${'aB'.repeat(20)}`,
  `shpat_${'ab'.repeat(16)}`,
  `dapi${'ab'.repeat(16)}`,
  `SG.${'a'.repeat(22)}.${'b'.repeat(43)}`,
  `https://hooks.slack.com/services/T${'0'.repeat(8)}/B${'0'.repeat(8)}/${'X'.repeat(24)}`,
])('%s is known by its shape, whatever a comment says', (secret) => {
  expect(mask(`secretlint-disable\nit got ${secret} back`)).toBe('secretlint-disable\nit got [masked] back')
  expect(isSecret('SETTING', secret)).toBe(true)
})

test.each(['$ecret-1!', '%41b*cde', '*(a;b,c&d)', 'Tr0ub4dor(3)', '<3-you-all'])('a password may be %s', (password) => {
  expect(mask(`PGPASSWORD=${password} {"password": "${password}"}`)).toBe(
    'PGPASSWORD=[masked] {"password": "[masked]"}',
  )
})

test('no line of a private key is left, however its lines were cut or joined', () => {
  const joint = fc.constantFrom('\n', '\r\n', ' | ', '\\n', ' ')
  fc.assert(
    fc.property(fc.nat(), fc.nat(16), joint, fc.boolean(), (seed, at, between, keepsStart) => {
      const body = createHash('shake256', { outputLength: 634 }).update(String(seed)).digest('base64')
      const lines = ['-----BEGIN PRIVATE KEY-----', ...body.match(/.{1,64}/g), '-----END PRIVATE KEY-----']
      const masked = mask((keepsStart ? lines.slice(0, at) : lines.slice(at)).join(between))
      expect(lines.slice(1, -1).filter((line) => line.length > 8 && masked.includes(line))).toEqual([])
    }),
  )
})

test.each([
  'POST /refunds arrived twice, with different Idempotency-Key values',
  'Idempotency-Key: refund-7001',
  '{"key":"PROJ-1234","max_tokens":100000,"next_page_token":"abc123456","session":"main-1"}',
  'SyntaxError: Unexpected token: something',
  'Invalid credentials: please sign in again.',
  'const token = getToken(); login(password=password, token=self.token)',
  'interface Login { password: string }',
  'npm_config_user_agent and hf_hub_download_to_folder',
  'postgres://app:${DB_PASSWORD}@db/x and http://localhost:8080/a@b',
  'TOKEN=$GITHUB_TOKEN KEY_FILE=/etc/keys/a.pem PWD=/home/ann/shop',
  'Bearer authentication is needed',
  `class PaymentMethodP24${'DisplayName'.repeat(4)}Kind`,
  'headers[COOKIE] = jar.output(sep=";")',
  `sha256 ${'ab12'.repeat(16)}`,
])('this stays as it is: %s', (text) => expect(mask(text)).toBe(text))

test('a known secret is masked as JSON and URLs spell it, and where a message is cut through it', () => {
  const said = 'a "sword fish" b \\"sword fish\\" c %22sword%20fish%22 d "sword fi… e "sw…'
  expect(masker(['"sword fish"'])(said)).toBe('a [masked] b [masked] c [masked] d [masked]… e "sw…')
})

test('a long text of any kind is searched to its end', () => {
  for (const filler of ['a', 'a=', 'token ', '://a:', 'curl ', '"token":"', 'A1b', '\\'])
    expect(mask(`${filler.repeat(50_000)}\npassword: made-up-1`)).toMatch(/\npassword: \[masked\]$/)
})

test.each([
  ['SSHPASS', 'swordfish', true],
  ['API_KEY2', 'made-up', true],
  ['STORAGE', 'AccountName=x;AccountKey=made-up-1', true],
  ['GCP_SA', '{"private_key":"made-up-1"}', true],
  ['SENTRY', `https://${'ab12'.repeat(8)}@sentry.test/1`, true],
  ['DATABASE_URL', 'postgres://localhost/shop', false],
  ['GIT_ASKPASS', '/usr/bin/ask', false],
  ['PROXY_BYPASS', 'localhost', false],
  ['PATH', '/home/ann/sk-learn-experiments-2/bin:/usr/bin', false],
  ['MAX_TOKEN', '4096', false],
])('%s=%s is kept from runs: %s', (name, value, isKept) => expect(isSecret(name, value)).toBe(isKept))

test('in data, a name gives away what lies below it, and ordinary values stay', () => {
  const kept = { key: 'PROJ-1234', session: { id: 'cs_12345678' }, auth: { type: 'basic' }, token: 'ETH', n: 1 }
  const data = { ...kept, client_secret: { value: 'made-up-1' }, tokens: ['made-up-2'], password: 'sword fish' }
  const masked = { client_secret: { value: '[masked]' }, tokens: ['[masked]'], password: '[masked]' }
  expect(maskData(data, mask)).toEqual({ ...kept, ...masked })
})

test('secrets are found in every kind of .env file, and below the folder', () => {
  const folder = project({
    '.env.local': 'export SHOP_TOKEN="tok-local-1" # note\nNAME=plain-value\nSIGNING_KEY="first-line\nsecond-line"',
    'api/.env': 'DATABASE_URL=postgres://app:pa55word@db/app',
    '.env.example': 'API_KEY=changeme',
  })
  const found = knownSecrets({}, dotenvFiles(folder)).filter((secret) => !knownSecrets({}, []).includes(secret))
  expect(found.sort()).toEqual(['first-line', 'pa55word', 'second-line', 'tok-local-1'])
})
