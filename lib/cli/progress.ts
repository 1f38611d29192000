import type { Task } from '../ask/jobs';
import { t } from './options';
import { remark } from './output';

/** Runs `work` on some projects. If standard error is a terminal, it shows there how many `work` says are done. */
export async function withProgress<T>(total: number, work: (count: (done: number) => void) => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY || total < 2) return work(() => undefined);
  const show = (text: string): unknown => process.stderr.write(`\r\x1b[K${text}`);
  const count = (done: number): unknown => show(t('ui.scanning', { done, total }));
  count(0);
  return work(count).finally(() => show(''));
}

/** For a run of Claude Code from a command: it says how far it is, and a signal cancels it. */
export function taskInTerminal(label: string): Task {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort());
  return { signal: controller.signal, report: (done, total) => remark(`${label} (${done + 1}/${total})`) };
}
