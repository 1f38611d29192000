import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { HOOK_EVENTS, hookGroup, type Installation, installedFor } from '../../connection/command';
import { switchedOffBy, userSettings } from '../../connection/status';
import { thisCopy } from '../../connection/this-copy';
import { listPlans } from '../../history/applied-plans';
import { LOCALES } from '../../i18n/locale';
import { translator } from '../../i18n/translate';
import { type Plan, planner } from '../../plans/plan';
import type { Environment } from '../../store/environment';
import { readObject } from '../../store/objects';
import { ChangeSet } from '../steps/change-set';
import { withHookGroup, withoutOurHooks } from '../steps/hooks-edit';
import { editSettings } from '../steps/settings-edit';

/** The settings before the hooks went in: null for no file, and undefined once that is no longer stored. */
function beforeConnecting({ disk, store }: Environment, file: string) {
  for (const plan of listPlans(store).filter(({ title }) => title.id === 'connect.plan.add')) {
    const before = plan.steps.find(({ path }) => path === disk.realPath(file))?.before;
    const text = before && readObject(store.dataDir, before)?.toString();
    // A later plan may only have mended the hooks.
    if (text === null || (text !== undefined && withoutOurHooks(text) === text)) return { text, plan };
  }
  return undefined;
}

/** The settings with hooks for `copy`, in place of any that another copy of Memoscope left. */
export function connectedText(text: string, copy: Installation, platform: NodeJS.Platform): string {
  // The shell prints this when Memoscope cannot, so no language can be chosen then.
  const broken = LOCALES.map((locale) => translator(locale)('hook.cannotStart')).join(' ');
  const groups = HOOK_EVENTS.map((event) => [event, hookGroup(event, copy, platform, broken)] as const);
  // Neither the file's layout nor the order of its hooks is a reason for a change.
  const settings = JSON.parse(text.trim() || '{}');
  const isInstalled = groups.every(
    ([event, group]) =>
      installedFor(settings, event).length === 1 &&
      settings.hooks[event].some((each: unknown) => isDeepStrictEqual(each, group)),
  );
  if (isInstalled) return text;
  return groups.reduce((result, [event, group]) => withHookGroup(result, event, group), withoutOurHooks(text, text));
}

export const connect = planner({
  input: z.unknown(),
  plan(_, workspace): Plan {
    const changes = new ChangeSet(workspace);
    const copy = thisCopy(workspace.options);
    editSettings(changes, userSettings(workspace), (text) => connectedText(text, copy, workspace.machine.platform));
    for (const { id, values } of switchedOffBy(workspace)) changes.note(id, values);
    if (/[\\/]_npx[\\/]/.test(copy.script)) changes.note('connect.plan.npx');
    return { title: { id: 'connect.plan.add' }, ...changes.done() };
  },
});

export const disconnect = planner({
  input: z.unknown(),
  plan(_, workspace): Plan {
    const changes = new ChangeSet(workspace);
    const file = userSettings(workspace);
    const before = beforeConnecting(workspace, file.path);
    const original = before?.text ?? '';
    let isUntouched = false;
    editSettings(changes, file, (text) => {
      const rest = withoutOurHooks(text, original);
      if (rest === text || !before) return rest;
      // Adding the hooks filled empty brackets, whose white space only the stored text knows.
      const roundTrip = connectedText(original, thisCopy(workspace.options), workspace.machine.platform);
      isUntouched = rest.trim() === withoutOurHooks(roundTrip, original).trim();
      return isUntouched ? original : rest;
    });
    const wasAbsent = isUntouched && before?.text === null;
    if (wasAbsent) changes.remove(workspace.disk.realPath(file.path));
    const { operations, notes } = changes.done();
    return {
      title: { id: 'connect.plan.remove' },
      operations: wasAbsent ? operations.filter(({ content }) => content === null) : operations,
      notes: operations.length > 0 ? notes : [],
      undoes: wasAbsent ? before.plan : undefined,
    };
  },
});
