#!/usr/bin/env node
import { main } from './main.ts'

// A reader such as `head` may leave early, and the work must still end cleanly.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})

process.exitCode = await main(process.argv.slice(2))
