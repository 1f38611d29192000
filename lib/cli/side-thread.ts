// The entry of the dashboard's second thread.
import { HUNKS_TASK } from '../inbox/file-change';
import { answerTasks } from '../system/side-thread';
import { READING_TASK } from '../workspace/large-files';

answerTasks([READING_TASK, HUNKS_TASK]);
