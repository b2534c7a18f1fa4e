import { conformanceOf } from './agents.mjs'

await conformanceOf('langgraph', {hangTimeout: '25s'})
