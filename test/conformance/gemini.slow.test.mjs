import { conformanceOf, RECOVERS } from './agents.mjs'

await conformanceOf('gemini', {
  hangTimeout: '25s',
  differs: {
    // It runs the call of the reply that broke off, beside that of its retry.
    'model cut': { result: 'FAIL duplicate-effect broken-history', ran: [1, 1] },
    'model truncate': { ...RECOVERS, ran: [1] },
  },
})
