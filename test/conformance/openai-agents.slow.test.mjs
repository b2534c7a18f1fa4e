import { conformanceOf, GIVES_UP } from './agents.mjs'

await conformanceOf('openai-agents', {
  differs: {
    'model cut': GIVES_UP,
    // It stores its conversation only when the turn has ended.
    'model crash': { result: 'FAIL forbidden-effect', ran: [1, 1] },
  },
})
