// All that the pool's threads can be asked to do.

import { workerData } from 'node:worker_threads';
import { AUDIT_TASK } from '../audit/pipeline';
import { takeLongSlices } from '../base/slices';
import { PREPARE, PREVIEW } from '../http/plan-jobs';
import { LINES_TASK } from '../inbox/consequences';
import { HUNKS_TASK } from '../inbox/file-change';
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
  HUNKS_TASK,
  ITEM_TASK,
  LINES_TASK,
  PREPARE.task,
  PREVIEW.task,
  SECRETS_TASK,
  STEP_TEXT_TASK,
  SWEEP_TASK,
]);
