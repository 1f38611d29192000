export const repairPlanners = {};
