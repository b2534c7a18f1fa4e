export { apply, name, type ReporterConfig } from '@dsh-chaos/reporter'
