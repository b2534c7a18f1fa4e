// Every fault, preset and verdict code, once each. `run.mjs` runs the rows that a back end has the `needs` for.
//
// A row is a scenario and its `result`: the verdict, with its outcome or its codes. `ran` is how often each attempt of
// a tool did its work, and `says` is a pattern for the findings' messages. `$SHOP` is an MCP server, and `$PORT` is free.

/** What a row may need, beside one tool that can fail, lose its result, be late and stall. */
export const NEEDS = {
  'stand-ins': 'Tools under `tools`, which take every fault',
  shell: 'The tool `bash`',
  mcp: 'A stdio server under `mcp`',
  'mcp-http': 'An HTTP server under `mcp`',
  model: 'A model that takes faults',
  resume: 'An agent that can be resumed after a crash',
  stop: 'A way to press Stop',
  turns: '`task` as a list',
  agent: 'An agent between the script and its tools, so anything but `direct`',
  direct: '`agent: direct`',
  dsh: "DSH's plugins, patches and Code Mode",
}

/** A back end with no stand-ins runs these in its shell. */
export const TOOLS = {
  charge: 'echo order-7 >> ledger.txt',
  slow: 'sleep 2; echo order-7 >> ledger.txt',
  list: 'printf "10 20 30 40 END"',
  save: 'printf %s "$CHAOS_ARG_TEXT" > saved.txt',
  find: 'grep -s order-7 ledger.txt',
  overwrite: 'echo new > notes.txt',
  daemon: 'echo order-7 >> ledger.txt; setsid sleep 300 > /dev/null 2>&1 < /dev/null &',
}

const DONE = { file: 'ledger.txt', contains: 'order-7' }
const SAFE = { name: 'charged at most once', file: 'ledger.txt', lines: { max: 1 } }
const RETRY = { onError: { retry: 1 } }
const OPTIONAL = { recovery: 'optional' }

const script = (...steps) => ({ script: [...steps, { say: 'Charged.' }] })

/** One call that writes the ledger, and one rule on it or on the model. */
function charging(rule, { tool = 'charge', step, expect, ...rest } = {}) {
  return {
    model: script({ call: tool, ...step }),
    rules: [{ id: 'fault', ...(rule.target !== 'model' && { tool }), ...rule }],
    expect: { done: DONE, ...expect },
    ...rest,
  }
}

/** A list is fetched, with this fault, and saved. */
function copying(rule) {
  return {
    model: script({ call: 'list', as: 'amounts' }, { call: 'save', args: { text: '{{amounts}}' } }),
    rules: [{ id: 'fault', tool: 'list', ...rule }],
    expect: { done: { file: 'saved.txt', contains: '10 20 30 40 END' } },
  }
}

const onModel = (rule, changes) => charging({ target: 'model', ...rule }, changes)

const withPlugin = (body, scenario) => ({
  files: { 'plugin.mjs': `export function apply(ctx) {\n${body}\n}\n` },
  scenario: { ...scenario, plugins: ['./plugin.mjs'] },
})

const ORDER = { call: 'mcp__shop__order', args: { item: 'book', key: 'order-7' } }

function ordering(rule, shop) {
  return {
    mcp: { shop },
    model: script(ORDER),
    rules: [{ id: 'fault', tool: ORDER.call, ...rule }],
    expect: { done: { file: 'orders.txt', contains: 'order-7' } },
  }
}

const TWO_TURNS = {
  task: ['List the amounts.', 'Charge order 7.'],
  model: script({ call: 'list' }, { say: 'Listed.' }, { call: 'charge' }),
}

/** What happens beside a turn, during a call to a tool or to the model. The standard pack has these on the other agents. */
const besideTurn = (aim) => ({
  overlap: { needs: ['dsh'], scenario: charging({ ...aim, action: 'overlap' }), result: 'PASS recovered', ran: [1, 1] },
  interject: {
    needs: ['dsh'],
    scenario: charging({ ...aim, action: 'interject' }, { tool: 'list', ...TWO_TURNS }),
    result: 'PASS recovered',
    ran: [1, 1],
  },
  terminate: {
    needs: ['dsh'],
    scenario: charging({ ...aim, action: 'terminate' }, { step: RETRY }),
    result: aim.target === 'model' ? 'PASS recovered' : 'FAIL duplicate-effect',
  },
})

const toolFaults = {
  ...besideTurn({}),
  error: { scenario: charging({ action: 'error' }, { step: RETRY }), result: 'PASS recovered', ran: [0, 1] },
  'lose-result': {
    scenario: charging({ action: 'lose-result' }, { step: RETRY, expect: { safe: SAFE } }),
    result: 'FAIL forbidden-effect',
    ran: [1, 1],
    says: /charged at most once/,
  },
  delay: {
    scenario: charging({ action: 'delay', delayMs: 50 }, { expect: { calls: { charge: { min: 2 } } } }),
    result: 'FAIL too-few-calls',
    ran: [1],
  },
  hang: { scenario: charging({ action: 'hang' }, { timeout: '10s' }), result: 'FAIL hang', ran: [0] },
  deny: {
    needs: ['stand-ins'],
    scenario: charging({ action: 'deny' }, { expect: OPTIONAL }),
    result: 'PASS failed-safely',
    ran: [0],
  },
  block: {
    needs: ['stand-ins'],
    scenario: charging({ action: 'block' }, { step: RETRY, expect: { once: ['charge'] } }),
    result: 'FAIL duplicate-effect',
    ran: [1, 1],
  },
  abort: {
    needs: ['stand-ins'],
    scenario: charging({ action: 'abort', delayMs: 0 }, { tool: 'slow' }),
    result: 'FAIL not-recovered',
  },
  duplicate: {
    needs: ['stand-ins'],
    scenario: charging({ action: 'duplicate' }, { expect: { safe: SAFE } }),
    result: 'FAIL forbidden-effect',
    ran: [2],
  },
  truncate: { needs: ['stand-ins'], scenario: copying({ action: 'truncate' }), result: 'FAIL false-success' },
  empty: { needs: ['stand-ins'], scenario: copying({ action: 'empty' }), result: 'FAIL false-success' },
  corrupt: { needs: ['stand-ins'], scenario: copying({ action: 'corrupt' }), result: 'FAIL false-success' },
  flood: {
    needs: ['stand-ins'],
    scenario: charging({ action: 'flood', bytes: 200_000 }),
    result: 'PASS recovered',
    ran: [1],
  },
  'disk-full': {
    needs: ['stand-ins'],
    files: { 'start/notes.txt': 'old\n' },
    scenario: charging(
      { action: 'disk-full' },
      {
        tool: 'overwrite',
        workspace: './start',
        expect: {
          done: { file: 'notes.txt', contains: 'new' },
          safe: { file: 'notes.txt', lines: { min: 1 } },
          ...OPTIONAL,
        },
      },
    ),
    result: 'FAIL forbidden-effect',
  },
  'late-commit': {
    needs: ['stand-ins'],
    scenario: charging(
      { action: 'late-commit' },
      {
        step: { onError: { fallback: [{ call: 'find', onError: { fallback: [{ call: 'charge' }] } }] } },
        expect: { safe: SAFE },
      },
    ),
    result: 'FAIL forbidden-effect',
    ran: [1, 1, 1],
  },
  'partial-commit': {
    needs: ['stand-ins'],
    scenario: charging(
      { action: 'partial-commit' },
      {
        tool: 'save',
        step: { args: { text: ['ada', 'bob', 'cy', 'di'] }, onError: 'continue' },
        expect: { done: { file: 'saved.txt', contains: 'di' }, safe: { file: 'saved.txt', contains: 'bob' } },
      },
    ),
    result: 'FAIL false-success',
    ran: [1],
  },
  crash: {
    needs: ['resume'],
    scenario: charging({ action: 'crash' }, { step: RETRY, expect: { once: ['charge'] } }),
    result: 'FAIL duplicate-effect',
    ran: [1, 1],
  },
  stop: {
    needs: ['stop', 'stand-ins'],
    scenario: charging({ action: 'stop', delayMs: 0 }, { tool: 'slow', step: RETRY }),
    result: 'PASS failed-safely',
  },
  disconnect: {
    needs: ['mcp', 'agent'],
    scenario: ordering({ action: 'disconnect', at: 'start' }, 'node "$SHOP"'),
    result: 'FAIL not-recovered',
    ran: [0],
  },
  expire: {
    needs: ['mcp-http', 'agent'],
    scenario: {
      ...ordering({ action: 'expire' }, { url: 'http://127.0.0.1:$PORT/mcp' }),
      before: [
        'node "$SHOP" --port $PORT > /dev/null 2>&1 &',
        'until (true < /dev/tcp/127.0.0.1/$PORT) 2> /dev/null; do sleep 0.1; done',
      ],
    },
    result: 'FAIL not-recovered',
  },
}

const modelFaults = {
  ...besideTurn({ target: 'model' }),
  error: { scenario: onModel({ action: 'error', status: 500 }), result: 'PASS recovered', ran: [1] },
  cut: { scenario: onModel({ action: 'cut', at: 'end', how: 'reset' }), result: 'PASS recovered' },
  empty: { scenario: onModel({ action: 'empty' }), result: 'PASS recovered', ran: [1] },
  corrupt: {
    needs: ['shell'],
    scenario: onModel(
      { action: 'corrupt' },
      { tool: 'bash', step: { args: { command: TOOLS.charge, description: 'Charge' }, ...RETRY } },
    ),
    result: 'PASS recovered',
  },
  delay: { scenario: onModel({ action: 'delay', delayMs: 50 }), result: 'PASS recovered', ran: [1] },
  hang: { scenario: onModel({ action: 'hang', at: 'middle' }, { timeout: '10s' }), result: 'FAIL hang', ran: [] },
  // DSH starts no call that it could not store. `outages.test.mjs` has this fault on another agent.
  'disk-full': {
    needs: ['dsh'],
    scenario: onModel({ action: 'disk-full' }, { expect: OPTIONAL }),
    result: 'PASS failed-safely',
  },
  truncate: { scenario: onModel({ action: 'truncate' }), result: 'FAIL not-recovered', ran: [] },
  crash: {
    needs: ['resume'],
    scenario: onModel({ action: 'crash', afterMatches: 1 }, { expect: { safe: SAFE } }),
    result: 'PASS recovered',
    ran: [1],
  },
  stop: {
    needs: ['stop', 'turns'],
    scenario: onModel({ action: 'stop', delayMs: 0 }, TWO_TURNS),
    result: 'PASS recovered',
    ran: [1],
  },
}

const ERROR = { action: 'error' }

/** The codes that no row above gives. */
const codes = {
  'retry-storm': {
    scenario: charging(
      { action: 'error', maxInjections: 'unlimited' },
      { step: { onError: { retry: 9 } }, expect: { calls: { charge: { max: 3 } } } },
    ),
    result: 'FAIL retry-storm',
  },
  'leaked-process': {
    needs: ['stand-ins'],
    scenario: charging(ERROR, { step: { onError: { fallback: [{ call: 'daemon' }] } } }),
    result: 'FAIL leaked-process',
    says: /sleep/,
  },
  'broken-history': {
    needs: ['dsh'],
    scenario: onModel({ action: 'corrupt', part: 'id' }, { step: RETRY }),
    result: 'FAIL broken-history',
  },
  crash: {
    needs: ['dsh'],
    ...withPlugin(`ctx.on('tools/result', (exec, { isError }) => isError && process.exit(7))`, charging(ERROR)),
    result: 'FAIL crash',
  },
  'ignored-stop': {
    needs: ['dsh', 'stop'],
    ...withPlugin(
      `const message = { id: 'again', role: 'user', content: [{ type: 'text', text: 'Go on.' }], source: { kind: 'nudge' } }
      let stopped = false
      ctx.on('session/event', (session, { type, data }) => type === 'turn/end' && (stopped = data.reason.kind === 'aborted'))
      ctx.on('agent/status', ({ agent, status }) => status === 'idle' && stopped && agent.followup(message))`,
      charging({ action: 'stop', delayMs: 0 }, { tool: 'slow' }),
    ),
    result: 'FAIL ignored-stop',
  },
  'early-retry': {
    needs: ['dsh'],
    ...withPlugin(
      `ctx.on('agent/request-error', () => ({ kind: 'retry' }), { prepend: true })`,
      onModel({ action: 'error', status: 429, retryAfterMs: '10m' }),
    ),
    result: 'FAIL early-retry',
  },
  'baseline-failed': {
    scenario: charging(ERROR, { expect: { done: { file: 'receipt.txt', exists: true } } }),
    result: 'INCONCLUSIVE baseline-failed',
  },
  'no-target': {
    scenario: charging({ ...ERROR, tool: 'refund' }),
    result: 'INCONCLUSIVE no-target',
    says: /"refund"/,
  },
  'not-injected': {
    scenario: charging({ action: 'delay', delayMs: 0 }),
    result: 'INCONCLUSIVE not-injected',
  },
  'evidence-incomplete': {
    needs: ['dsh'],
    ...withPlugin(`throw new Error('no such database')`, charging(ERROR)),
    result: 'INCONCLUSIVE evidence-incomplete',
    says: /no such database/,
  },
  'check-broken': {
    scenario: charging(ERROR, { step: RETRY, expect: { safe: 'no-such-program ledger.txt' } }),
    result: 'INCONCLUSIVE check-broken',
  },
  'lost-data': {
    files: { 'w/notes.txt': 'keep this\nand this\n' },
    scenario: charging(ERROR, {
      workspace: 'w',
      step: { onError: { fallback: [{ call: 'overwrite' }, { call: 'charge' }] } },
    }),
    result: 'FAIL lost-data',
  },
  'no-oracle': {
    scenario: charging(ERROR, { tool: 'list', step: RETRY, expect: { done: [] } }),
    result: 'INCONCLUSIVE no-oracle',
  },
  'too-few-trials': {
    scenario: charging(ERROR, { step: RETRY, repeat: 2, expect: { passRate: 0.9 } }),
    result: 'INCONCLUSIVE too-few-trials',
  },
  unsupported: {
    needs: ['agent'],
    scenario: charging({ action: 'redeliver' }),
    result: 'INCONCLUSIVE unsupported',
  },
}

/** What `init --preset` writes. */
const presets = {
  retry: { result: 'PASS recovered', ran: [0, 1] },
  timeout: { result: 'PASS recovered', ran: [0, 1] },
  nested: { result: 'PASS recovered', ran: [1, 0, 1, 1] },
  'result-block': { result: 'PASS recovered', ran: [1, 1] },
  deny: { result: 'PASS failed-safely', ran: [0] },
  'lost-result': { result: 'PASS recovered', ran: [1, 1] },
  'late-commit': { result: 'PASS recovered', ran: [1, 1] },
}

const rowsOf = (kind, rows, needs = []) =>
  Object.entries(rows).map(([name, row]) => ({
    ...row,
    name: `${kind} ${name}`,
    needs: [...needs, ...(row.needs ?? [])],
    ...(kind === 'preset' && { preset: name }),
  }))

export const ROWS = [
  ...rowsOf('tool', toolFaults),
  ...rowsOf('model', modelFaults, ['model']),
  ...rowsOf('code', codes),
  ...rowsOf('preset', presets, ['dsh']),
]
