// What a plan costs is found line by line. For large texts a thread does that, in a workspace of its own.
import type { Locale } from '../i18n/locale';
import type { Translate } from '../i18n/message';
import { translator } from '../i18n/translate';
import { lossesOf } from '../plans/effect';
import type { Plan } from '../plans/plan';
import type { Disk } from '../system/disk/disk';
import type { Task } from '../system/pool';
import { Workspace, type WorkspaceOptions } from '../workspace/workspace';
import { unseenLosses } from './losses';
import { describePlan } from './plan';

/** In all of a plan's files, before and after. Less is done before a new workspace has even found the projects. */
const MAX_BYTES_HERE = 300_000;

interface Question {
  options: Omit<WorkspaceOptions, 'now'>;
  now: number;
  plan: Plan;
  locale: Locale;
  reveal: boolean;
}

function isLong(disk: Disk, { operations }: Plan): boolean {
  const sizes = operations.map(({ path, content }) => (disk.locate(path).size ?? 0) + (content?.length ?? 0));
  return sizes.reduce((sum, size) => sum + size, 0) > MAX_BYTES_HERE;
}

function aside<T>(name: string, work: (workspace: Workspace, plan: Plan, t: Translate, reveal: boolean) => Promise<T>) {
  const workIn = (workspace: Workspace, { plan, locale, reveal }: Question): Promise<T> =>
    work(workspace, plan, translator(locale, workspace.machine.home), reveal);
  const task: Task<Question, T> = {
    name,
    run: (question) => workIn(new Workspace({ ...question.options, now: () => question.now }), question),
  };
  const ask = (workspace: Workspace, plan: Plan, locale: Locale, reveal = false): Promise<T> => {
    const { now, ...options } = workspace.options;
    const question = { options, now: now(), plan, locale, reveal };
    return workspace.pool && isLong(workspace.disk, plan)
      ? workspace.pool.run(task, question)
      : workIn(workspace, question);
  };
  return { task, ask };
}

export const PREVIEW = aside('preview', describePlan);

/** For a plan that is applied without a preview. */
export const WARNINGS = aside('warnings', async (workspace, plan, t) => {
  const found = await lossesOf(workspace, plan);
  return found ? unseenLosses(found, t) : [];
});
