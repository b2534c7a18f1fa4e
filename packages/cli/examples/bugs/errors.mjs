/** Only after this error is it certain that no work was done. It stands for a refused connection. */
export const neverStarted = (result) => result.error?.info?.code === 'CHAOS_ERROR'

export const success = (text) => ({ isError: false, value: text, content: [{ type: 'text', text }] })
