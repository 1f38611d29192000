// Skills, commands and subagents are no memory, and so no part of `resolve`. Claude acts on their text all the same.
import { cleanLinesOf } from '../document/parse';
import type { Disk } from '../system/disk/disk';
import { withReason } from './entry';
import { listMemoryFiles } from './memory-files';
import type { Entry } from './types';

const ROLES = { skills: 'skill', commands: 'command', agents: 'subagent' } as const;

/** Whether a file belongs to a skill, a command or a subagent's definition. */
export const isSkill = ({ role }: Pick<Entry, 'role'>): boolean => Object.values<string>(ROLES).includes(role);

/** The Markdown files below a folder. Single skills are often links to a folder that several tools share. */
function filesIn(disk: Disk, folder: string): string[] {
  const { names, passedOver } = listMemoryFiles(disk, folder);
  const linked = passedOver.flatMap(({ name, cause }) =>
    cause === 'link' ? listMemoryFiles(disk, disk.path.join(folder, name)).names.map((each) => `${name}/${each}`) : [],
  );
  return [...names, ...linked].sort();
}

/** The skills, commands and subagents in the `.claude` of some folders. What a link takes outside `root` is not opened. */
export function readSkills(disk: Disk, root: string, folders: readonly string[]): Entry[] {
  return folders.flatMap((folder) =>
    Object.entries(ROLES).flatMap(([kind, role]) => {
      const home = disk.path.join(folder, '.claude', kind);
      if (!disk.contains(root, disk.realPath(home))) return [];
      return filesIn(disk, home).flatMap((name): Entry[] => {
        const path = disk.path.join(home, name);
        const realPath = disk.realPath(path);
        const content = disk.contains(root, realPath) && disk.content(path);
        if (!content) return [];
        const entry = { path, realPath, layer: 'project' as const, role, content, lines: cleanLinesOf(content) };
        return [withReason(entry, { reason: role })];
      });
    }),
  );
}
