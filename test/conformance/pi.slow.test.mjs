import { conformanceOf } from './agents.mjs'

await conformanceOf('pi', {})
