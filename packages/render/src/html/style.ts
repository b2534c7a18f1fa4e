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
h3, h4 { font-size: .85rem; margin: 1rem 0 .35rem; color: var(--soft) }
.run > h3 { color: var(--ink); font-size: .95rem; border-bottom: 1px solid var(--line) }
p { margin: .4rem 0 }
a { color: inherit }
[hidden] { display: none !important }
code, pre { font: .86rem/1.45 ui-monospace, monospace; white-space: pre-wrap }
pre { margin: .3rem 0; padding: .4rem .6rem; background: var(--page); border-radius: 4px }
pre small { display: block; color: var(--soft) }
.command { display: flex; gap: .5rem; align-items: start }
.command pre { flex: 1; margin: 0 }
.command button { flex: none }
:focus-visible { outline: 3px solid var(--fault); outline-offset: 2px }
.meta, .meaning, .notes, .legend, .id, .ms, footer { color: var(--soft); font-size: .88rem }
.legend span { white-space: nowrap; margin-right: .8em }
.findings li { white-space: pre-wrap }
.badge { border: 2px solid; border-radius: 6px; padding: 0 .4em; margin-right: .25em; white-space: nowrap; font-size: .9em }
.PASS, .recovered { color: var(--pass) }
.FAIL, .failed, .bad .story, .plain .bad b { color: var(--fail) }
.INCONCLUSIVE, .inconclusive { color: var(--doubt) }
.SKIP, .not-tried { color: var(--soft) }
.meaning { margin: 0 0 .4rem }
.standing { border-left: 3px solid var(--doubt); padding-left: .6rem }
.card, dialog { background: var(--card); color: inherit; border: 1px solid var(--line); border-radius: 8px; padding: .85rem 1rem }
.card { margin: 1rem 0 }
summary { cursor: pointer }
summary h2, summary h3 { display: inline }
.findings, .plain, .timeline { list-style: none; margin: .4rem 0; padding: 0 }
.findings code { font-weight: 700 }
.notes { padding-left: 1.1rem }
.pair { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 0 1.5rem }
.timeline li { margin: .3rem 0 .3rem calc(var(--depth) * 1.1rem); padding: .25rem .6rem; border-left: 3px solid var(--line) }
.timeline .model:not(.faulted, .bad, .shows) { color: var(--soft) }
.timeline .model:not(.faulted, .bad) .story { display: none }
.timeline .model b { font-weight: 400 }
.timeline .faulted { border-left: 5px double var(--fault); background: var(--wash) }
.fault { color: var(--fault); border: 1px solid; border-radius: 1em; padding: 0 .5em; font-size: .85rem; font-weight: 600;
  display: inline-block }
.timeline .shows { border-left-color: var(--fail) }
.evidence { color: var(--fail); font-weight: 600; border: 1px solid; border-radius: 4px; padding: 0 .4em; margin: .15rem 0; width: fit-content; font-size: .88rem }
.misled .story, .ending { font-weight: 600 }
.ms { float: right }
.track { position: relative; height: 5px; margin: .2rem 0 0 calc(var(--depth) * -1.1rem); pointer-events: none }
.track i { position: absolute; height: 100%; min-width: 2px; border-radius: 2px; background: var(--soft) }
.bad .track i { background: repeating-linear-gradient(45deg, var(--fail) 0 3px, transparent 3px 5px) }
.scroll { overflow: auto; max-height: 80vh; margin-top: .5rem; border: 1px solid var(--line); width: fit-content; max-width: 100%;
  scroll-padding: 3rem 0 0 9rem; scrollbar-color: var(--soft) var(--line);
  background: linear-gradient(to left, var(--card) 50%, transparent) right / 4rem 100% no-repeat local, linear-gradient(to left, var(--soft), transparent) right / 1.25rem 100% no-repeat scroll }
.grid { border-spacing: 0; overflow-wrap: normal }
.grid th, .grid td { border: solid var(--line); border-width: 0 1px 1px 0; padding: 0; text-align: center; font-size: .85rem }
.grid th { position: sticky; background: var(--card); padding: .25rem .5rem; font-weight: 500 }
.grid thead th { top: 0; z-index: 1; white-space: nowrap }
.grid tr > :first-child { left: 0; text-align: left }
.grid thead th:first-child { z-index: 2 }
.grid tbody th { min-width: min(9rem, 28vw); max-width: min(24rem, 36vw); overflow-wrap: anywhere }
.grid td div { display: flex }
.grid td a, .grid td div > span { display: block; flex: 1; min-width: 2.25rem; padding: .35rem .2rem; font-size: 1.05rem; white-space: nowrap;
  text-decoration: none; outline-offset: -3px }
.grid .failed { font-weight: 700; box-shadow: inset 0 0 0 2px }
.grid.wordy td a, .grid.wordy td div > span { padding: .35rem .7rem; font-size: .85rem }
.grid.wordy small { display: block; color: var(--soft) }
button, input, select { font: inherit; color: inherit; background: var(--card); border: 1px solid var(--line); border-radius: 4px;
  padding: .3rem .6rem; max-width: 100% }
button { cursor: pointer }
button:hover, .grid a:hover, li:target { background: var(--wash) }
.filters { display: flex; flex-wrap: wrap; align-items: center; gap: .4rem 1rem; margin: .4rem 0 }
.filters input { width: 16rem }
.filters label { max-width: 100% }
.index li { display: grid; grid-template-columns: 9.5rem minmax(0, 1fr); justify-items: start; align-items: start; padding: .4rem 0;
  border-top: 1px solid var(--line) }
.tag { border: 1px solid var(--line); border-radius: 1em; padding: 0 .5em; font-size: .8rem; color: var(--soft) }
.trials { margin-top: 1rem }
.trials li { padding: .15rem 0 }
.trials a { outline-offset: -2px; text-decoration: none; display: block }
.trials a:hover { background: var(--wash) }
.diff span { display: block }
.diff .added { color: var(--pass) }
.diff .removed { color: var(--fail) }
@media (max-width: 42rem) { .pair, .index li { grid-template-columns: minmax(0, 1fr) } h1 { font-size: 1.1rem }
  .pair > .run:last-child { order: -1 } .card .card { padding: .6rem }
  .scroll:has(.wordy) { max-height: none; width: auto }
  .wordy thead, .grid.wordy td[data-status="n/a"] { display: none }
  .wordy, .wordy tbody { display: block; overflow-wrap: anywhere }
  .wordy tr { display: flex; flex-direction: column }
  .grid.wordy tbody th { position: static; order: -2; max-width: none; border-right: 0; background: var(--page); font-weight: 700 }
  .grid.wordy td { display: grid; grid-template-columns: 7rem minmax(0, 1fr); align-items: baseline; text-align: left; border-right: 0 }
  .grid.wordy td a, .grid.wordy td div > span { white-space: normal }
  .wordy td::before { content: attr(data-column); padding-left: .5rem; color: var(--soft) }
  .wordy td:is([data-status="failed"], [data-status="FAIL"]) { order: -1 } }
dialog { width: min(64rem, 94vw); max-width: none; overscroll-behavior: contain }
dialog::backdrop { background: #0009 }
dialog form { position: sticky; top: 0; z-index: 1; float: right; margin-left: .75rem }
svg { width: 100%; max-width: 28rem; fill: var(--ink); font-size: 11px }
svg .axis { stroke: var(--line) }
svg .dashed { stroke: var(--ink); stroke-dasharray: 3 3 }
svg .range { stroke: var(--fault); stroke-width: 5 }
svg polyline { fill: none; stroke: var(--fault); stroke-width: 2 }
`
