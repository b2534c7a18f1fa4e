import { conformanceOf } from './agents.mjs'

await conformanceOf('ai-sdk', {})
