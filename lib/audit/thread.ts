// The entry of the threads that `batch.ts` starts.
import { parentPort, workerData } from 'node:worker_threads';
import type { Share } from './batch';
import { auditAfresh } from './cache';

const { options, now, jobs }: Share = workerData;
for (const job of jobs) parentPort?.postMessage(await auditAfresh({ ...options, now: () => now }, job));
