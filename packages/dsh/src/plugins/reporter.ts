export { apply, name } from 'dsh-tool-chaos/reporter'
