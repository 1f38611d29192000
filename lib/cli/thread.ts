// All that the pool's threads can be asked to do.

import { workerData } from 'node:worker_threads';
import { REPEATS_TASK, SUSPECTS_TASK } from '../audit/across';
import { AUDIT_TASK } from '../audit/pipeline';
import { takeLongSlices } from '../base/slices';
import { PREPARE, PREVIEW } from '../http/plan-jobs';
import { LINES_TASK } from '../inbox/consequences';
import { HUNKS_TASK } from '../inbox/file-change';
import { GROUP_TASK } from '../inbox/group';
import { startGitFrom } from '../system/git/run-git';
import { answerTasks } from '../system/pool';
import { STEP_TEXT_TASK } from '../tidy/step-texts';
import { ITEM_TASK } from '../views/inbox';
import { ANALYSE_TASK } from '../workspace/analyser';
import { DIFF_TASK, SECRETS_TASK } from '../workspace/diff';
import { SWEEP_TASK } from '../workspace/sweep';

takeLongSlices();
if (workerData?.starter) startGitFrom(workerData.starter);
answerTasks([
  ANALYSE_TASK,
  AUDIT_TASK,
  DIFF_TASK,
  GROUP_TASK,
  HUNKS_TASK,
  ITEM_TASK,
  LINES_TASK,
  PREPARE.task,
  PREVIEW.task,
  REPEATS_TASK,
  SECRETS_TASK,
  STEP_TEXT_TASK,
  SUSPECTS_TASK,
  SWEEP_TASK,
]);
