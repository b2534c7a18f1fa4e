import { conformanceOf, RECOVERS } from './agents.mjs'

await conformanceOf('qwen', {
  hangTimeout: '25s',
  differs: {
    'model truncate': { ...RECOVERS, ran: [1] },
  },
})
