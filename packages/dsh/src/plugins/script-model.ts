export { apply, name } from '@dsh-chaos/script-model'
