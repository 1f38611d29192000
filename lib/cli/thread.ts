// The entry of the pool's threads.

import { AUDIT_TASK } from '../audit/pipeline';
import { HUNKS_TASK } from '../inbox/file-change';
import { answerTasks } from '../system/pool';
import { DIFF_TASK } from '../views/diff';
import { ANALYSE_TASK } from '../workspace/analyser';

answerTasks([ANALYSE_TASK, AUDIT_TASK, DIFF_TASK, HUNKS_TASK]);
