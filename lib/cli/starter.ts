// The entry of the process that starts git.
import { answerRuns } from '../system/programs/starter';

answerRuns();
