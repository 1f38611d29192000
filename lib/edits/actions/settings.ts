import * as z from 'zod';
import { groupBy } from '../../base/group-by';
import { pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { inTurn } from '../../base/slices';
import { chosenMemoryFolder } from '../../loader/auto-memory';
import { decidedBy, readSetup } from '../../loader/setup';
import type { Context } from '../../loader/types';
import { diskAfter } from '../../plans/effect';
import type { Intent } from '../../plans/intent';
import { type Plan, planner } from '../../plans/plan';
import { projectAt } from '../../projects/discover';
import type { Project } from '../../projects/project';
import { findFile } from '../../workspace/find-file';
import type { ChangeSet } from '../steps/change-set';
import { ignoreInGit } from '../steps/gitignore';
import { memoryFolderAt, mergeFolders } from '../steps/merge-folders';
import { editSettings, setJsonKey, setJsonListItem, settingsFileAt, type WritableScope } from '../steps/settings-edit';
import { openProject } from '../steps/target';

const common = { project: pathInput, scope: z.enum(['user', 'project', 'local']) };

type Key = 'autoMemoryEnabled' | 'autoDreamEnabled' | 'autoMemoryDirectory';

const reachOf = (scope: WritableScope): Intent['projects'] => (scope === 'user' ? 'all' : []);

/** Sets a key, and says so if something stronger will overrule it. Returns whether the value takes effect. */
export function setMemoryKey(changes: ChangeSet, context: Context, scope: WritableScope, key: Key, value: unknown) {
  const { disk, machine } = changes.catalogue;
  const file = settingsFileAt(context, scope);
  editSettings(changes, file, (text) => setJsonKey(text, key, value));
  const after = diskAfter(disk, changes.done().operations, 0);
  const winner = readSetup(after, { ...machine, cwd: context.cwd }).settings[key];
  const isOverruled = value !== undefined && winner.value !== value;
  if (isOverruled) changes.note('planNote.overruled', { source: decidedBy(winner) });
  if (scope === 'local' && !disk.exists(file.path) && changes.text(file.path))
    ignoreInGit(changes, file.path, disk.path.resolve(file.path, '..', '..'));
  return !isOverruled;
}

export const setSwitch = planner({
  input: z.object({ ...common, key: z.enum(['autoMemoryEnabled', 'autoDreamEnabled']), value: z.boolean().nullable() }),
  async plan({ project, scope, key, value }, workspace): Promise<Plan> {
    const { context, changes, finish } = await openProject(workspace, project);
    setMemoryKey(changes, context, scope, key, value ?? undefined);
    const startsDreaming = key === 'autoDreamEnabled' && value === true;
    if (startsDreaming) changes.note('planNote.dream');
    const plan = finish('action.setting', { key }, { retires: { layer: 'auto' }, projects: reachOf(scope) });
    return { ...plan, snapshotFirst: startsDreaming ? { id: 'action.beforeDream' } : undefined };
  },
});

/** Merges the memory folder of each of `projects` that the changed setting sends elsewhere into its new one. */
async function takeNotesAlong(changes: ChangeSet, projects: readonly Project[]): Promise<void> {
  const { catalogue } = changes;
  const { disk, machine } = catalogue;
  const after = diskAfter(disk, changes.done().operations, 0);
  const folderOf = (path: string): string | undefined => projectAt(after, machine, path)?.memoryFolder;
  // The home folder stands for projects to come, which use a folder that the user's own settings name.
  const users = [...catalogue.projects().map(({ path }) => path), machine.home];
  const used = new Set(users.flatMap((path) => folderOf(path) ?? []).map((folder) => disk.realPath(folder)));
  for (const [target, some] of groupBy(projects, ({ path }) => folderOf(path))) {
    if (target === undefined) continue;
    const moving = some.filter((each) => each.memoryFolder !== target);
    const surveys = await inTurn(moving, (each) => catalogue.survey(each));
    const sources = surveys.flatMap(({ folders: [folder], project }) =>
      folder ? { folder, label: project.name, isStillUsed: used.has(disk.realPath(folder.folder)) } : [],
    );
    if (sources.length > 0) mergeFolders(changes, sources, memoryFolderAt(catalogue, target));
  }
}

export const setMemoryDirectory = planner({
  input: z.object({ ...common, value: z.string().trim().max(4096), merge: z.boolean().default(false) }),
  async plan({ project, scope, value, merge }, workspace): Promise<Plan> {
    const { disk, machine } = workspace;
    const { context, changes, finish, project: own } = await openProject(workspace, project);
    const folder = chosenMemoryFolder(disk, machine.home, value);
    if (value && !folder) throw new Refusal(400, 'refused.badDirectory');
    if (folder && disk.exists(folder) && !disk.isFolder(folder))
      throw new Refusal(400, 'error.notAFolder', { path: folder });
    const takesEffect = setMemoryKey(changes, context, scope, 'autoMemoryDirectory', value || undefined);
    // Going back to the default for every project would give each of them a copy of all notes.
    if (merge && (folder || scope !== 'user'))
      await takeNotesAlong(changes, scope === 'user' ? workspace.projects() : [own]);
    else if (takesEffect || scope === 'user') changes.note('planNote.notesStay');
    const plan = finish('action.setting', { key: 'autoMemoryDirectory' }, { projects: reachOf(scope) });
    return { ...plan, confirms: folder && disk.realPath(folder) };
  },
});

export const setExcluded = planner({
  input: z.object({ ...common, path: pathInput.optional(), pattern: z.string().min(1).max(4096).optional() }),
  /** With `path`, a file is excluded. With `pattern`, that entry of the list is taken out. */
  async plan({ project, scope, path, pattern }, workspace) {
    const { context, changes, finish } = await openProject(workspace, project);
    const key = 'claudeMdExcludes';
    if (path) {
      const { file } = await findFile(workspace, path, project);
      if (file.layer === 'managed' || file.layer === 'auto') throw new Refusal(409, 'refused.notExcludable');
      const { disk } = workspace;
      const root = context.repository?.root ?? context.cwd;
      // The team's checkouts lie elsewhere, but mostly under the same name.
      const isShared = scope === 'project' && disk.contains(root, file.path);
      const named = isShared
        ? disk.relative(disk.path.dirname(root), file.path)
        : file.path.replaceAll(disk.path.sep, '/');
      const literal =
        (isShared ? '**/' : '') +
        named.replace(/[*?[\]{}()|]/g, (mark) => (mark === '[' || mark === ']' ? '?' : `[${mark}]`));
      editSettings(changes, settingsFileAt(context, scope), (text) => setJsonListItem(text, key, literal, true));
    } else {
      for (const file of context.settings.files.filter((each) => each.scope === scope && each.status === 'used'))
        editSettings(changes, file, (text) => setJsonListItem(text, key, pattern ?? '', false));
    }
    return finish('action.setting', { key }, { retires: path ? [path] : [], projects: reachOf(scope) });
  },
});
