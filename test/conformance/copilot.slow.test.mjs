import { conformanceOf, CUT_CALL, GIVES_UP, RACES, RECOVERS } from './agents.mjs'

await conformanceOf('copilot', {
  hangTimeout: '25s',
  differs: {
    'tool expire': RECOVERS,
    'model empty': GIVES_UP,
    'model truncate': CUT_CALL,
    'model crash': RACES,
  },
})
