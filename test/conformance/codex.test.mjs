import { conformanceOf } from './agents.mjs'

await conformanceOf('codex', {
  differs: {
    'tool expire': { result: 'PASS recovered' },
    'model empty': { result: 'FAIL not-recovered', ran: [] },
  },
})
