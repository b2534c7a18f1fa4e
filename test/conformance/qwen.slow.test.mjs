import { conformanceOf } from './agents.mjs'

await conformanceOf('qwen', {hangTimeout: '25s'})
