// Shared with the other dsh-chaos packages. Not a promised interface.
export { isInside, shortPath, existingPath, fillIn } from './paths.ts'
export { unreadable, readText } from './read-text.ts'
export { indented, writeYaml, readYaml, within, parseYaml } from './yaml/yaml.ts'
export { JsExpression, holdsJs } from './yaml/js-expression.ts'
export type { Scenario, ScenarioObject, CheckFunction, Check, CheckContext } from './scenario.ts'
export { DEFAULT_OUTPUT, findScenarios } from './find.ts'
export { amendScenario, loadScenarios, scheduleWarnings, kindOf } from './load.ts'
export { plainCommands, programsIn } from './programs.ts'
export { argsOf, descendants, nameOf } from './flaws/syntax.ts'
export {
  addressOf,
  allowanceFor,
  bareHost,
  hasGlobHost,
  isAllowed,
  isLoopback,
  placeName,
  portOf,
} from './addresses.ts'
export { hasServices, mayServe } from './services.ts'
export { ownServerEntry, schemeOf } from './tcp-services.ts'
export type { Endpoint, McpServer, Service, TcpService } from './scenario.ts'
export { fillCommand } from './fill-command.ts'
export type { Program } from './scenario.ts'
export { withAddition } from './yaml/edit.ts'
