import { conformanceOf, CUT_CALL, GIVES_UP, RECOVERS } from './agents.mjs'

await conformanceOf('opencode', {
  hangTimeout: '25s',
  differs: {
    'tool expire': RECOVERS,
    'model empty': GIVES_UP,
    'model truncate': CUT_CALL,
  },
})
