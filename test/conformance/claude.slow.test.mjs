import { conformanceOf, CUT_CALL, RACES, RECOVERS } from './agents.mjs'

await conformanceOf('claude', {
  hangTimeout: '15s',
  differs: {
    // It tells the model of a result that is too long as an error.
    'tool flood': { result: 'FAIL not-recovered' },
    'tool expire': RECOVERS,
    'model truncate': CUT_CALL,
    'model crash': RACES,
  },
})
