import type { Line } from '../document/lines';
import { fieldsOf } from '../document/parse';
import type { Disk } from '../system/disk/disk';
import { INDEX_NAME } from './index-cut';
import { listMemoryFiles } from './memory-files';

const MAX_LINES = 140;
const MAX_LINE_LENGTH = 150;
const SKIPPED_FOLDERS = ['logs', 'sessions', 'team', 'proposals'];

/** The index that Claude Code makes for a folder with no `MEMORY.md`, and the notes that it lists. */
export function generateIndex(disk: Disk, folder: string): { lines: Line[]; listed: string[] } {
  const notes = listMemoryFiles(disk, folder)
    .names.filter((name) => {
      const parts = name.split('/');
      return parts.pop() !== INDEX_NAME && !parts.some((part) => SKIPPED_FOLDERS.includes(part));
    })
    .map((name) => ({ name, path: disk.path.join(folder, name) }))
    .map((note) => ({ ...note, ...disk.locate(note.path) }))
    .filter((note) => note.kind === 'file')
    .sort((a, b) => (b.mtimeMs ?? 0) - (a.mtimeMs ?? 0))
    .slice(0, MAX_LINES);

  const lines = notes.map(({ name, path }, at) => {
    const content = disk.content(path);
    const description = content && fieldsOf(content).description?.replace(/\s+/g, ' ');
    const text = `- [${disk.path.basename(path, '.md')}](${name})${description ? ` — ${description}` : ''}`;
    const fitting = text.length > MAX_LINE_LENGTH ? `${text.slice(0, MAX_LINE_LENGTH - 1).trimEnd()}…` : text;
    return { source: at + 1, text: fitting };
  });
  return { lines, listed: notes.map(({ name }) => name) };
}
