// Shared with the other dsh-chaos packages. Not a promised interface.
export { isInside, shortPath, existingPath, fillIn } from './paths.ts'
export { unreadable, readText } from './read-text.ts'
export { writeYaml, readYaml, within, parseYaml } from './yaml/yaml.ts'
export { JsExpression, holdsJs } from './yaml/js-expression.ts'
export type { Scenario, ScenarioObject, CheckFunction, Check, CheckContext } from './scenario.ts'
export { DEFAULT_OUTPUT, findScenarios } from './find.ts'
export { loadScenarios, scheduleWarnings, kindOf } from './load.ts'
export { programsIn } from './programs.ts'
