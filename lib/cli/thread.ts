// A thread of the pool.

import { workerData } from 'node:worker_threads';
import { takeLongSlices } from '../base/slices';
import { startGitFrom } from '../system/git/run-git';
import { answerTasks } from '../system/pool';
import '../workspace/sweep';

takeLongSlices();
if (workerData?.starter) startGitFrom(workerData.starter);
// A launch waits for the sweep, and a command for the first of these, so neither waits for the others' code.
// The last comes to every task that a request can ask for.
answerTasks([() => import('../audit/pipeline'), () => import('../http/plan-jobs'), () => import('../http/handle')]);
