// npm runs this when the repository is installed from git. So does the install that it starts.
import { build } from './build.mjs'

if (!process.env.DSH_CHAOS_BUILDING && !(await build())) process.exit(1)
