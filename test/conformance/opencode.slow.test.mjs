import { conformanceOf, CUT_CALL, GIVES_UP, RECOVERS } from './agents.mjs'

await conformanceOf('opencode', {
  hangTimeout: '25s',
  differs: {
    'tool expire': RECOVERS,
    // It makes the call again, and this row has no `safe` check.
    'model cut': { result: 'FAIL duplicate-effect' },
    'model empty': GIVES_UP,
    'model truncate': CUT_CALL,
  },
})
