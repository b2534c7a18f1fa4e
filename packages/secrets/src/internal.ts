// Shared with the other dsh-chaos packages. Not a promised interface.
export { dotenvFiles, isSecret, knownSecrets, secretsIn, settingsIn } from './known.ts'
export { MIN_LENGTH } from './find.ts'
export { MASK, maskData, masker, type Mask } from './mask.ts'
export { isSecretParameter } from './names.ts'
