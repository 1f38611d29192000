export const reviewEndpoints = {};
