/** Node keeps these in step with the listeners of `process`. */
const BOOKKEEPING: PropertyKey[] = ['_events', '_eventsCount']

type Properties = Map<PropertyKey, PropertyDescriptor>

const isObject = (value: unknown): value is object => Object(value) === value

const keysOf = (object: object): PropertyKey[] => Reflect.ownKeys(object).filter((key) => !BOOKKEEPING.includes(key))

function propertiesOf(object: object): Properties {
  return new Map(keysOf(object).map((key) => [key, Reflect.getOwnPropertyDescriptor(object, key)!]))
}

function restore(object: object, before: Properties): boolean {
  let undone = true
  for (const key of keysOf(object)) if (!before.has(key) && !Reflect.deleteProperty(object, key)) undone = false
  before.forEach((was, key) => {
    const now = Reflect.getOwnPropertyDescriptor(object, key)
    const isSame = now && Object.is(now.value, was.value) && now.get === was.get
    if (!isSame && !Reflect.defineProperty(object, key, was)) undone = false
  })
  return undone
}

/** `globalThis`, each object on it, and their prototypes. */
export function sharedObjects(): object[] {
  // Node adds properties that cannot be deleted when `fetch` or its classes are first used.
  void new Headers()
  const globals = [...propertiesOf(globalThis).values()].map(({ value }) => value as unknown).filter(isObject)
  const prototypes = globals.map((global) => (global as { prototype?: unknown }).prototype).filter(isObject)
  return [...new Set([globalThis, process, process.env, ...globals, ...prototypes])]
}

/** Returns a function that puts the properties of these objects back as they are now. It is false if it could not. */
export function rememberProperties(objects: object[]): () => boolean {
  const remembered = objects.map((object) => ({ object, before: propertiesOf(object) }))
  return () => remembered.map(({ object, before }) => restore(object, before)).every(Boolean)
}
