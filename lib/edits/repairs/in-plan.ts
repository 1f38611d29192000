import type { MemoryFolder } from '../../projects/memory-folder';
import type { Survey } from '../../projects/survey';
import type { Workspace } from '../../workspace/workspace';
import type { ChangeSet } from '../steps/change-set';

/** The plan that a repair adds to, and the project that it is for. */
export interface RepairInPlan {
  changes: ChangeSet;
  workspace: Workspace;
  survey: Survey;
}

/** An index, as part of a plan that is being made. */
export interface IndexInPlan extends RepairInPlan {
  folder: MemoryFolder;
}
