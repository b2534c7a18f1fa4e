import { conformanceOf, CUT_CALL, GIVES_UP } from './agents.mjs'

await conformanceOf('ai-sdk', {
  differs: {
    'model cut': GIVES_UP,
    'model empty': GIVES_UP,
    'model truncate': CUT_CALL,
  },
})
