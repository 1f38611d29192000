export const claudeEndpoints = {};
