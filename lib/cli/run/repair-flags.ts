export interface RepairFlags {
  from?: string;
  use?: boolean;
  copy?: boolean;
  drop?: boolean;
  yes?: boolean;
}

/** The rules whose repair is about whole folders or projects. `repair.ts` has a function for each. */
const FOLDER_RULES = ['stranded-memory', 'memory-in-repository', 'repeated-across-projects'] as const;

export const isFolderRule = (rule: string): rule is (typeof FOLDER_RULES)[number] =>
  FOLDER_RULES.some((name) => name === rule);
