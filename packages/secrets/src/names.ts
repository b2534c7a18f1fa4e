// Names that say that their value is a secret.

const FIELD =
  /(^|_)(auth|authorization|cookie|credentials?|jwt|pass|passphrase|\w*passw(or)?d|pwd|secret|token|\w*apikey|(api|access|account|admin|app|auth|client|encryption|functions|license|master|private|secret|service_role|signing|subscription)_key|shared_access_signature)(_id|_value)?$/
const CURSOR = /(page|next|continuation|sync)_token$/
const SETTING =
  /(^|_)(keys?|\w*apikey|\w*secrets?|\w*token|\w*passw(or)?d|(?!by|com)[a-z]*pass|passphrase|pat|credentials?|auth(orization)?|cookie|dsn|webhook)(_|$)|_pwd$/
/** Its value only says where one is, or which program asks for one. */
const POINTER = /_(file|path|dir|sock|askpass)$|^git_config_key$/

/** In snake case, with no number at the end of a word, as `API_KEY2` has. */
const wordsIn = (name: string): string =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .replace(/\d*[^a-z\d]+|\d+$/g, '_')
    .replace(/_+$/, '')

/** For a field of data, where a bare `key` is more often a ticket's. */
export const isSecretField = (name: string): boolean => FIELD.test(wordsIn(name)) && !CURSOR.test(wordsIn(name))

/** For a header, or a parameter of a query or a form. */
export const isSecretParameter = (name: string): boolean =>
  isSecretField(name) || /(^|_)(session|sig|signature)(_id|_value)?$|^key$/.test(wordsIn(name))

/** For a variable or a flag. */
export const isSecretSetting = (name: string): boolean => SETTING.test(wordsIn(name)) && !POINTER.test(wordsIn(name))

/** Its value may be an ordinary word, or several. */
export const isPassword = (name: string): boolean => /(passw(or)?d|pwd|passphrase)$/.test(wordsIn(name))
