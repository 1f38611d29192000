import { REPEATS_TASK, SUSPECTS_TASK } from '../audit/across';
import { PREPARE, PREVIEW } from '../http/plan-jobs';
import { ROUTE_JOB } from '../http/route-job';
import { LINES_TASK } from '../inbox/consequences';
import { HUNKS_TASK } from '../inbox/file-change';
import { GROUP_TASK } from '../inbox/group';
import { REVERSAL_JOB } from '../inbox/reject';
import { SYNC_JOB } from '../sync/outcomes';
import { CONFLICT_TASK, SETTLE_JOB } from '../sync/settle';
import { FIGURES_JOB } from '../tidy/choices/accepted';
import { STEP_JOB } from '../tidy/step-texts';
import { SUGGEST_JOB } from '../tidy/suggest';
import { ITEM_TASK } from '../views/inbox';
import { DIFF_TASK } from '../workspace/on-pool';

/** All else that the pool's threads can be asked to do. */
export const TASKS = [
  CONFLICT_TASK,
  DIFF_TASK,
  FIGURES_JOB,
  GROUP_TASK,
  HUNKS_TASK,
  ITEM_TASK,
  LINES_TASK,
  PREPARE.task,
  PREVIEW.task,
  REPEATS_TASK,
  REVERSAL_JOB,
  ROUTE_JOB,
  SETTLE_JOB,
  STEP_JOB,
  SUGGEST_JOB,
  SUSPECTS_TASK,
  SYNC_JOB,
];
