// The commands and the pool's threads share one bundle, and so the code that was compiled for it.
import { isMainThread } from 'node:worker_threads';

void (isMainThread ? import('./program') : import('./thread'));
