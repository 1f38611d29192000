export const repairsEndpoints = {};
