import { conformanceOf } from './agents.mjs'

await conformanceOf('openai-agents', {})
