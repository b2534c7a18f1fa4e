import { conformanceOf, GIVES_UP, RECOVERS } from './agents.mjs'

await conformanceOf('codex', {
  differs: {
    'tool expire': RECOVERS,
    'model empty': GIVES_UP,
  },
})
