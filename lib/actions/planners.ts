export const actionPlanners = {};
