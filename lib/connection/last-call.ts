import fs from 'node:fs';
import path from 'node:path';

/** A hook prints nothing when it fails, so it leaves word here. The files' times say when. */
export const HOOKS_FOLDER = 'cache/hooks';

interface HookCallRecord {
  at: number;
  event: string;
  /** For a failure: the error's code or name. Its message could quote a secret. */
  error?: string;
}

type Outcome = 'last-run' | 'last-failure';

export function noteCall(dataDir: string, outcome: Outcome, run: Omit<HookCallRecord, 'at'>): void {
  try {
    const folder = path.join(dataDir, HOOKS_FOLDER);
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    fs.writeFileSync(path.join(folder, outcome), JSON.stringify(run), { mode: 0o600 });
  } catch {
    // Settings finds out by itself that the data folder cannot be written.
  }
}

export function readCall(dataDir: string, outcome: Outcome): HookCallRecord | undefined {
  const file = path.join(dataDir, HOOKS_FOLDER, outcome);
  try {
    return { ...JSON.parse(fs.readFileSync(file, 'utf8') || '{"event":""}'), at: fs.statSync(file).mtimeMs };
  } catch {
    return undefined;
  }
}
