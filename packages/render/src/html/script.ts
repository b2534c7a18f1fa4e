/** The page's behaviour. It only moves ready-made elements, so no text of the report is handled as markup or code. */
export const SCRIPT = `
const byId = (id) => document.getElementById(id)
const dialog = byId('trial')
const pieces = dialog ? [...byId('pieces').content.children] : []
const trials = new Map(dialog ? JSON.parse(byId('trials').textContent).map(([id, ...rest]) => [id, rest]) : [])

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className })
  made.append(...children)
  return made
}

function showTrial(id) {
  const [above, below, baseline, heading, end, ...rows] = trials.get(id).map((at) => pieces[at].cloneNode(true))
  const run = element('div', 'run', heading, element('ol', 'timeline', ...rows), end)
  byId('trial-title').textContent = document.querySelector('[data-title="' + id + '"]').textContent
  byId('trial-body').replaceChildren(above, element('div', 'pair', baseline, run), below)
  if (!dialog.open) dialog.showModal()
  dialog.scrollTop = 0
}

function reveal(target) {
  if (target.closest('[hidden]')) clearFilters(target.closest('[data-filtered]'))
  for (let card = target.closest('details'); card; card = card.parentElement.closest('details')) card.open = true
  target.scrollIntoView()
  target.querySelector('summary')?.focus({ preventScroll: true })
}

// Each entry of the browser's history keeps the filters, what is unfolded and the focus, so that Back brings them back.
const [controls, folds, stops] = ['[data-filter], [data-find]', 'details', 'a, summary, input, select, button'].map(
  (selector) => [...document.querySelectorAll(selector)])
let followed

function remember(focused = document.activeElement) {
  if (followed !== location.hash) return
  const view = { values: controls.map(({ value }) => value), open: folds.map(({ open }) => open), focus: stops.indexOf(focused) }
  // Browsers limit how often a page may do this.
  try { history.replaceState(view, '') } catch {}
}

function restore({ values, open, focus }) {
  controls.forEach((control, at) => (control.value = values[at] ?? ''))
  folds.forEach((fold, at) => (fold.open = open[at]))
  for (const control of document.querySelectorAll('[data-find]')) applyFilters(control.closest('[data-filtered]'))
  stops[focus]?.focus({ preventScroll: true })
}

for (const type of ['input', 'focusin', 'toggle']) document.addEventListener(type, () => remember(), true)

// The address says what is open, so that a trial has a link and Back closes it.
let cameFromPage = false
function follow(view) {
  const id = location.hash.slice(1)
  followed = undefined
  if (!trials.has(id)) dialog?.close()
  if (view) restore(view)
  if (trials.has(id)) showTrial(id)
  else if (byId(id) && !view) reveal(byId(id))
  followed = location.hash
  remember()
}
addEventListener('hashchange', () => {
  cameFromPage = trials.has(location.hash.slice(1)) && !dialog.open
  follow(history.state)
})
dialog?.addEventListener('close', () => {
  if (dialog.open || !trials.has(location.hash.slice(1))) return
  if (cameFromPage) return history.back()
  history.replaceState(null, '', location.href.split('#')[0])
  follow()
})

const within = (scope, selector) =>
  [...scope.querySelectorAll(selector)].filter((one) => one.parentElement.closest('[data-filtered]') === scope)

function applyFilters(scope) {
  const menus = within(scope, '[data-filter]')
  const words = within(scope, '[data-find]')[0].value.toLowerCase().split(/[\\s,]+/)
  const matches = (item) =>
    menus.every(({ value, dataset }) => !value || JSON.parse(item.dataset[dataset.filter]).includes(value)) &&
    words.every((word) => item.dataset.text.toLowerCase().includes(word))
  const items = within(scope, '[data-item]')
  for (const item of [...items, ...within(scope, '[data-follows]')]) item.hidden = !matches(item)
  within(scope, '[data-shown]')[0].textContent = items.filter(({ hidden }) => !hidden).length + ' of ' + items.length + ' shown'
}

function clearFilters(scope) {
  for (const control of within(scope, '[data-filter], [data-find]')) control.value = ''
  applyFilters(scope)
}

document.addEventListener('input', ({ target }) => applyFilters(target.closest('[data-filtered]')))

async function copy(button) {
  const code = button.parentElement.querySelector('code')
  try {
    await navigator.clipboard.writeText(code.textContent)
    button.textContent = 'Copied'
  } catch {
    getSelection().selectAllChildren(code)
    button.textContent = 'Selected: press Ctrl+C'
  }
  button.addEventListener('blur', () => (button.textContent = 'Copy'), { once: true })
}

document.addEventListener('click', ({ target }) => {
  if (target.matches('[data-copy]')) copy(target)
  const link = target.closest('a')
  if (link) remember(link)
  if (link?.hash === location.hash) follow()
})

follow(history.state)
`
