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
  const [verdict, baseline, heading, end, ...rows] = trials.get(id).map((at) => pieces[at].cloneNode(true))
  const run = element('div', 'run', heading, element('ol', 'timeline', ...rows), end)
  byId('trial-title').textContent = document.querySelector('[data-title="' + id + '"]').textContent
  byId('trial-body').replaceChildren(verdict, element('div', 'pair', baseline, run))
  if (!dialog.open) dialog.showModal()
}

function reveal(target) {
  if (target.closest('[hidden]')) clearFilters(target.closest('[data-filtered]'))
  for (let card = target.closest('details'); card; card = card.parentElement.closest('details')) card.open = true
  target.scrollIntoView()
  target.querySelector('summary')?.focus({ preventScroll: true })
}

// The address says what is open, so that a trial has a link and Back closes it.
let cameFromPage = false
function follow() {
  const id = location.hash.slice(1)
  if (trials.has(id)) return showTrial(id)
  dialog?.close()
  if (byId(id) && !cameFromPage) reveal(byId(id))
  cameFromPage = false
}
addEventListener('hashchange', () => {
  if (trials.has(location.hash.slice(1))) cameFromPage = !dialog.open
  follow()
})
dialog?.addEventListener('close', () => {
  if (dialog.open || !trials.has(location.hash.slice(1))) return
  if (cameFromPage) history.back()
  else history.replaceState(null, '', location.href.split('#')[0])
})

const within = (scope, selector) =>
  [...scope.querySelectorAll(selector)].filter((one) => one.parentElement.closest('[data-filtered]') === scope)

function applyFilters(scope) {
  const menus = within(scope, '[data-filter]')
  const text = within(scope, '[data-find]')[0].value.trim().toLowerCase()
  const has = (item, menu, value) => JSON.parse(item.dataset[menu.dataset.filter]).includes(value)
  // A word that a menu offers means just that: "failed" is not "failed safely".
  const [offered] = menus.flatMap((menu) =>
    [...menu.options].filter(({ value }) => value && value.toLowerCase() === text).map(({ value }) => [menu, value]))
  const words = text.split(/\\s+/)
  const matches = (item) =>
    menus.every((menu) => !menu.value || has(item, menu, menu.value)) &&
    ((offered && has(item, ...offered)) || words.every((word) => item.dataset.text.toLowerCase().includes(word)))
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
  if (target.closest('a')?.hash === location.hash) follow()
})

follow()
`
