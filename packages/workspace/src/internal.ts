// Shared with the other dsh-chaos packages. Not a promised interface.
export { readTemplate, withFiles, type Template, type TemplateEntry, type TemplateSource } from './template.ts'
export { gitIgnored } from './ignored.ts'
export { createWorkspace, type Workspace } from './copy.ts'
