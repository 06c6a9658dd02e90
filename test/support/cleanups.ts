/** What to undo when the running test file ends. */
export const cleanups = []
