import { conformanceOf, GIVES_UP } from './agents.mjs'

await conformanceOf('langgraph', {
  hangTimeout: '25s',
  differs: {
    // Its checkpoint holds the call that was cut short, and it adds no result for it.
    'tool crash': { result: 'FAIL broken-history', ran: [1] },
    'model empty': GIVES_UP,
  },
})
