export const actionOperations = {}
