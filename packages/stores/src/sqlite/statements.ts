/** A quoted text or name, a comment, or a semicolon. */
const TOKEN = /'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]|--.*|\/\*[^]*?(?:\*\/|$)|;/g

/** The statements of some SQL, with no comments. */
export const statementsIn = (sql: string): string[] =>
  sql
    .replace(TOKEN, (token) => (token === ';' ? '\0' : /^(--|\/\*)/.test(token) ? ' ' : token))
    .split('\0')
    .map((statement) => statement.trim())
    .filter(Boolean)
