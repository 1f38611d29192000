import { randomBytes } from 'node:crypto';
import * as z from 'zod';
import { inspectRecord, type RecordType, updateRecord } from './records';

const TOKEN: RecordType<{ token?: string }> = {
  file: 'token.json',
  format: 1,
  schema: z.object({ token: z.string().min(32).optional() }),
};

/** The dashboard's token. It is made once and kept, so that bookmarks survive a restart. */
export async function ensureToken(dataDir: string): Promise<string> {
  // Reading alone lets the dashboard start while the data folder is full or cannot be written.
  const kept = inspectRecord(dataDir, TOKEN).value.token;
  if (kept) return kept;
  let token = randomBytes(24).toString('base64url');
  await updateRecord(dataDir, TOKEN, (stored) => {
    token = stored.token ?? token;
    return { token };
  });
  return token;
}
