export const editingEndpoints = {};
