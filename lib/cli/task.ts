import type { Task } from '../ask/jobs';
import { remark } from './output';

/** For a run of Claude Code from a command: it says how far it is, and a signal cancels it. */
export function taskInTerminal(label: string): Task {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort());
  return { signal: controller.signal, report: (done, total) => remark(`${label} (${done + 1}/${total})`) };
}
