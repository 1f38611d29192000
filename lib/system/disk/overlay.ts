import { Disk } from './disk';
import { contentOf } from './node-volume';
import { type Item, MISSING, type Override, type Volume } from './volume';

/** The disk as it would be after some edits. Keys have no link among their folders; missing folders appear. */
export function overlay(base: Disk, overrides: Iterable<readonly [string, Override]>, now = 0): Disk {
  const { path, volume } = base;
  const items = new Map<string, Item>();
  const contents = new Map<string, ReturnType<typeof contentOf>>();
  const children = new Map<string, Set<string>>();

  const files = [...overrides];
  for (const [file, value] of files) {
    if (value === null) items.set(file, MISSING);
    else if (typeof value === 'object' && 'link' in value) {
      items.set(file, { kind: 'link', stamp: `link:${value.link}`, target: value.link });
    } else {
      const content = contentOf(Buffer.from(value), now);
      contents.set(file, content);
      items.set(file, { kind: 'file', stamp: content.hash, size: content.size, mtimeMs: now });
    }
    if (value === null) continue;
    for (let child = file; path.dirname(child) !== child; child = path.dirname(child)) {
      const parent = path.dirname(child);
      children.set(parent, (children.get(parent) ?? new Set<string>()).add(path.basename(child)));
    }
  }

  const isNew = (folder: string): boolean => children.has(folder) && base.locate(folder).kind !== 'folder';
  const read: Volume['read'] = (file, maxBytes) => {
    const content = contents.get(file);
    if (!content) return volume.read(file, maxBytes);
    return content.size > maxBytes ? 'too-large' : content;
  };
  return new Disk({
    path,
    changes: { files: [...(volume.changes?.files ?? []), ...files], now },
    read,
    item(file) {
      if (children.has(file)) return { kind: 'folder', stamp: 'folder' };
      return items.get(file) ?? (isNew(path.dirname(file)) ? MISSING : volume.item(file));
    },
    list(folder) {
      const names = new Set([...((!isNew(folder) && volume.list(folder)) || []), ...(children.get(folder) ?? [])]);
      return [...names].filter((name) => items.get(path.join(folder, name)) !== MISSING).sort();
    },
    summary: (file, maxBytes, summarise) =>
      volume.summary && !contents.has(file)
        ? volume.summary(file, maxBytes, summarise)
        : summarise(read(file, maxBytes)),
  });
}
