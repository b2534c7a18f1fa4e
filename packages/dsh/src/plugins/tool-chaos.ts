export { apply, inject, name } from 'dsh-tool-chaos'
