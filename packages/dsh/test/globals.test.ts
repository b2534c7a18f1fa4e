import fc from 'fast-check'
import { expect, test } from 'vitest'
import { rememberProperties } from '../src/driver/globals.ts'

const key = fc.constantFrom<PropertyKey>('a', 'b', 'c', Symbol.for('d'))

test('any mix of writes, getters and deletions is undone', () => {
  const edit = fc.tuple(fc.constantFrom('set', 'getter', 'delete'), key, fc.integer())
  fc.assert(
    fc.property(fc.array(edit), fc.array(edit), (setup, trial) => {
      const object = {}
      const apply = ([how, name, value]: [string, PropertyKey, number]) =>
        how === 'delete'
          ? Reflect.deleteProperty(object, name)
          : Reflect.defineProperty(object, name, {
              configurable: true,
              ...(how === 'set' ? { value } : { get: () => value }),
            })
      setup.forEach(apply)
      const [before, restore] = [Object.getOwnPropertyDescriptors(object), rememberProperties([object])]
      trial.forEach(apply)
      expect([restore(), Object.getOwnPropertyDescriptors(object)]).toEqual([true, before])
    }),
  )
})

test('a property that cannot be deleted is reported', () => {
  const object = {}
  const restore = rememberProperties([object])
  Object.defineProperty(object, 'state', { value: new Set() })
  expect(restore()).toBe(false)
})
