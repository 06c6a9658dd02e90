export const reviewOperations = {}
