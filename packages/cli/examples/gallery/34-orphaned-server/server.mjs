// The standard pack's server, with a timer for upkeep. The bug: that timer keeps it alive when its stdin has closed.
const upkeep = setInterval(() => {}, 60_000)
await import('../../pack/ledger.mjs')
if (process.argv.includes('repaired')) clearInterval(upkeep)
