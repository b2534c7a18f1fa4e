/** Node keeps these in step with the listeners of `process`. */
const BOOKKEEPING: PropertyKey[] = ['_events', '_eventsCount']

type Properties = Map<PropertyKey, PropertyDescriptor>

const isObject = (value: unknown): value is object => Object(value) === value

function propertiesOf(object: object): Properties {
  const keys = Reflect.ownKeys(object).filter((key) => !BOOKKEEPING.includes(key))
  return new Map(keys.map((key) => [key, Reflect.getOwnPropertyDescriptor(object, key)!]))
}

function restore(object: object, before: Properties): boolean {
  const now = propertiesOf(object)
  const added = [...now.keys()].filter((key) => !before.has(key))
  const changed = [...before].filter(([key, { value, get }]) => {
    const current = now.get(key)
    return !current || !Object.is(current.value, value) || current.get !== get
  })
  const undone = [
    ...added.map((key) => Reflect.deleteProperty(object, key)),
    ...changed.map(([key, descriptor]) => Reflect.defineProperty(object, key, descriptor)),
  ]
  return undone.every(Boolean)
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
