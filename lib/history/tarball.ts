import fs from 'node:fs';
import path from 'node:path';
import { inSlices } from '../base/slices';
import { readObject } from '../store/objects';
import { dataFolder } from '../store/records';
import type { Store } from '../store/store';
import type { Snapshot } from './snapshots';

/** A snapshot as a `.tgz`. Each file lies at its full path, without the root. Purged texts are left out. */
export async function snapshotTarball(store: Store, { id, at, files }: Snapshot): Promise<Buffer> {
  const { create } = await import('tar');
  const folder = fs.mkdtempSync(path.join(dataFolder(store.dataDir, 'cache'), 'tarball-'));
  try {
    fs.mkdirSync(path.join(folder, id));
    await inSlices(files, ({ path: file, hash, mode }) => {
      const bytes = readObject(store.dataDir, hash);
      const target = path.join(folder, id, path.resolve(file).replace(/^(\w):/, '$1'));
      if (!bytes) return;
      fs.mkdirSync(path.dirname(target), { recursive: true });
      fs.writeFileSync(target, bytes, { mode });
    });
    return await create({ cwd: folder, gzip: true, portable: true, mtime: new Date(at) }, [id]).concat();
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
