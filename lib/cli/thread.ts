// A thread of the pool.

import { workerData } from 'node:worker_threads';
import { takeLongSlices } from '../base/slices';
import { TEXTS_TASK } from '../store/text-facts';
import { startGitFrom } from '../system/git/run-git';
import { answerTasks } from '../system/pool';
import { ANALYSE_TASK } from '../workspace/analyser';
import { SWEEP_TASK } from '../workspace/sweep';

takeLongSlices();
if (workerData?.starter) startGitFrom(workerData.starter);
// A launch waits for the first of these, and a command for the second, so neither waits for the others' code.
answerTasks([
  async () => [SWEEP_TASK, ANALYSE_TASK, TEXTS_TASK],
  async () => [(await import('../audit/pipeline')).AUDIT_TASK],
  async () => (await import('./tasks')).TASKS,
]);
