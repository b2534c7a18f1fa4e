/** Each is valid once its `#` is removed. */
const KEYS = {
  http: "{ pay: { url: 'https://api.pay.test', replies: [{ request: POST /charges }] } } # APIs that tools call, for `target: http`",
  programs: '[git] # hooks and other programs, for `target: process`',
  allow: "{ network: ['localhost:5432'], env: [PGPASSWORD] } # what a run may really reach, outside its sandbox",
}

/** A starter, followed by comments on the keys that it does not use. */
export function withHints(starter: string): string {
  const unused = Object.entries(KEYS).filter(([key]) => !starter.includes(`\n${key}:`))
  return `${starter}
# More keys:
${unused.map(([key, example]) => `# ${key}: ${example}\n`).join('')}# A check under \`expect\` can query SQLite: { file: shop.db, sql: select id from charges, lines: { max: 1 } }
# With \`action: late-commit\`, a call times out and takes effect later. Only an idempotency key makes its retry safe.
`
}
