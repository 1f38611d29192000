import { lineAt } from '../../loader/settings-files';
import { compareFolders } from '../../projects/compare-folders';
import { unreadFolders } from '../../projects/repository-memory';
import { isCommitted, isNamedByInstruction } from '../committed';
import type { ProjectFacts, Rule } from '../rule';

/** The path is the committed index. The counts are of notes, against the folder that Claude reads. */
interface Data {
  folder: string;
  missing: number;
  differing: number;
  onlyLive: number;
  /** The settings file and line that still name this folder at the project's former place. */
  settings?: string;
  settingsLine?: number;
}

/** `autoMemoryDirectory` takes no relative path, so it stays behind when a project moves. Claude Code makes that folder anew. */
function settingLeftBehind({ disk, probe, machine, survey: { project, context } }: ProjectFacts, committed: string) {
  const { scope, path } = context?.settings.autoMemoryDirectory ?? {};
  const tail = disk.path.sep + disk.path.relative(project.path, committed);
  if (!path || (scope !== 'local' && scope !== 'project') || !project.memoryFolder.endsWith(tail)) return undefined;
  const former = project.memoryFolder.slice(0, -tail.length);
  if (former === machine.home || probe.exists(disk.path.join(former, '.git'))) return undefined;
  return { settings: path, settingsLine: lineAt(disk, path, ['autoMemoryDirectory']) };
}

export const memoryInRepository: Rule<Data> = {
  level: 'warning',
  offers: ({ settings }) => (settings ? ['compare-folder', 'open-setting'] : ['compare-folder']),

  async find(facts) {
    const { disk, survey, folders } = facts;
    const [live] = folders;
    if (!live) return [];
    const unread = unreadFolders(disk, facts.machine.home, survey);
    const isTracked = await Promise.all(unread.map(({ index }) => isCommitted(facts, index.path)));
    const committed = unread.filter((_, at) => isTracked[at]);
    return committed.map((other) => {
      const { missing, differing, onlyLive, indexDiffers } = compareFolders(live, other);
      const counts = { missing: missing.length, differing: differing.length, onlyLive: onlyLive.length };
      const isEmpty = live.topics.length === 0 && !live.index.content;
      const isSame = !indexDiffers && Object.values(counts).every((count) => count === 0);
      const state = isEmpty ? 'empty' : isSame ? 'same' : 'other';
      // A copy that only lags behind, or that Claude is told to read, costs nothing. Nor does one where memory is off.
      const isMissed =
        (isEmpty || missing.length > 0) &&
        !live.skipReason &&
        !isNamedByInstruction(facts, disk.relative(survey.project.path, other.index.path));
      const dead = settingLeftBehind(facts, other.folder);
      return {
        path: other.index.path,
        message: dead && {
          id: 'rules.memory-in-repository.moved',
          values: { settings: dead.settings, line: dead.settingsLine, former: live.folder },
        },
        level: isMissed || dead ? 'warning' : 'note',
        key: '',
        about: missing.map(({ name }) => name).join(),
        values: { ...counts, folder: disk.relative(survey.project.path, other.folder), state },
        data: { folder: other.folder, ...counts, ...dead },
      };
    });
  },
};
