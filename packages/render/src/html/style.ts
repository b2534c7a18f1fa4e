export const STYLE = `
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1b1f24; --soft: #57606a; --line: #d5dae0;
  --pass: #166b34; --fail: #b3202c; --doubt: #7d5500; --fault: #6639ba; --wash: #f5f0ff }
@media (prefers-color-scheme: dark) { :root { --page: #0e1116; --card: #171c23; --ink: #e6edf3; --soft: #9ea8b3; --line: #38414b;
  --pass: #5fd37a; --fail: #ff8c85; --doubt: #e6b94d; --fault: #cbaaff; --wash: #261f3a } }
* { box-sizing: border-box }
body { margin: 0 auto; max-width: 68rem; padding: 1.25rem 1rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { font-size: 1.35rem; line-height: 1.45; margin: 0 }
h2 { font-size: 1.05rem; margin: 0 }
h3 { font-size: .85rem; margin: 1rem 0 .35rem; color: var(--soft) }
p { margin: .4rem 0 }
code, pre { font: .86rem/1.45 ui-monospace, monospace; white-space: pre-wrap }
pre { margin: .3rem 0; padding: .4rem .6rem; background: var(--page); border-radius: 4px }
pre small { display: block; color: var(--soft) }
.command code { user-select: all }
:focus-visible { outline: 3px solid var(--fault); outline-offset: 2px }
.meta, .notes, .legend, .id, .ms, footer { color: var(--soft); font-size: .88rem }
.legend, .findings li { white-space: pre-wrap }
.badge { border: 2px solid; border-radius: 6px; padding: 0 .4em; margin-right: .25em; white-space: nowrap; font-size: .9em }
.PASS, .grid .recovered { color: var(--pass) }
.FAIL, .grid .failed, .bad .story, .plain .bad b { color: var(--fail) }
.INCONCLUSIVE, .grid .inconclusive { color: var(--doubt) }
.card, dialog { background: var(--card); color: inherit; border: 1px solid var(--line); border-radius: 8px; padding: .85rem 1rem }
.card { margin: 1rem 0 }
summary { cursor: pointer }
summary h2 { display: inline }
.findings, .plain, .timeline { list-style: none; margin: .4rem 0; padding: 0 }
.findings code { font-weight: 700 }
.notes { padding-left: 1.1rem }
.pair { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 0 1.5rem }
@media (max-width: 42rem) { .pair { grid-template-columns: minmax(0, 1fr) } h1 { font-size: 1.1rem } }
.timeline li { margin: .3rem 0 .3rem calc(var(--depth) * 1.1rem); padding: .25rem .6rem; border-left: 3px solid var(--line) }
.timeline .model:not(.faulted, .bad) { color: var(--soft) }
.timeline .model:not(.faulted, .bad) .story { display: none }
.timeline .model b { font-weight: 400 }
.timeline .faulted { border-left: 5px double var(--fault); background: var(--wash) }
.fault { color: var(--fault); border: 1px solid; border-radius: 1em; padding: 0 .5em; font-size: .85rem; font-weight: 600 }
.misled .story, .ending { font-weight: 600 }
.ms { float: right }
.track { position: relative; height: 5px; margin: .2rem 0 0 calc(var(--depth) * -1.1rem); pointer-events: none }
.track i { position: absolute; height: 100%; min-width: 2px; border-radius: 2px; background: var(--soft) }
.bad .track i { background: repeating-linear-gradient(45deg, var(--fail) 0 3px, transparent 3px 5px) }
.scroll { overflow-x: auto }
.grid { border-collapse: collapse; overflow-wrap: normal }
.grid th, .grid td { border: 1px solid var(--line); padding: 0; text-align: center; font-size: .85rem }
.grid th { padding: .25rem .5rem; font-weight: 500 }
.grid tbody th { position: sticky; left: 0; background: var(--card); text-align: left; white-space: nowrap }
button, input { font: inherit; color: inherit; background: none; border: 1px solid var(--line); border-radius: 4px; padding: .3rem .6rem }
button { cursor: pointer }
button:hover { background: var(--wash) }
.grid button { width: 100%; min-width: 2.5rem; min-height: 2.25rem; border: 0; font-size: 1.05rem; outline-offset: -3px }
.grid .failed { font-weight: 700; box-shadow: inset 0 0 0 2px }
#found button { border: 0; text-align: left }
dialog { width: min(64rem, 94vw); max-width: none }
dialog::backdrop { background: #0009 }
dialog form { float: right }
svg { width: 100%; max-width: 28rem; fill: var(--ink); font-size: 11px }
svg .axis { stroke: var(--line) }
svg .dashed { stroke: var(--ink); stroke-dasharray: 3 3 }
svg .range { stroke: var(--fault); stroke-width: 5 }
svg polyline { fill: none; stroke: var(--fault); stroke-width: 2 }
`
