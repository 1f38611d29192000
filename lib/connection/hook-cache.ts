import fs from 'node:fs';
import path from 'node:path';
import { shortHashOf } from '../loader/slug';
import { HOOKS_FOLDER } from './last-call';

/** Like `CacheFile`, but it does without `node:crypto`, which a hook for a file that is not memory has no time to load. */
export function hookCache<T>(dataDir: string, folder: string, subject: string) {
  const file = path.join(dataDir, HOOKS_FOLDER, folder, shortHashOf(subject));
  return {
    read(): T | undefined {
      try {
        const kept = JSON.parse(fs.readFileSync(file, 'utf8'));
        return kept.subject === subject ? kept.value : undefined;
      } catch {
        return undefined;
      }
    },
    write(value: T): void {
      const own = `${file}.${process.pid}.tmp`;
      try {
        fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
        fs.writeFileSync(own, JSON.stringify({ subject, value }), { mode: 0o600 });
        fs.renameSync(own, file);
      } catch {
        // A full or read-only data folder costs time on the next run, and nothing else.
      }
    },
  };
}
