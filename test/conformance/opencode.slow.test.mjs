import { conformanceOf } from './agents.mjs'

await conformanceOf('opencode', {hangTimeout: '25s'})
