// Shared with the other dsh-chaos packages. Not a promised interface.
export { isInside, shortPath } from './paths.ts'
export { unreadable, encodingOf, readText } from './read-text.ts'
export { writeYaml, readYaml, within, parseYaml } from './yaml/yaml.ts'
export { JsExpression, holdsJs } from './yaml/js-expression.ts'
