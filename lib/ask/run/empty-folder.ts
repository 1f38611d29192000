import fs from 'node:fs';
import path from 'node:path';
import { dataFolder } from '../../store/records';

/** Where and how to run Claude Code so that it gets no memory, and nothing of a project's settings. */
interface BareStart {
  cwd: string;
  args: string[];
  env: Record<string, string>;
}

/** Runs `work` with a private, empty folder, which is removed afterwards. */
export async function inEmptyFolder<T>(dataDir: string, work: (start: BareStart) => Promise<T>): Promise<T> {
  const cwd = fs.mkdtempSync(path.join(dataFolder(dataDir, 'cache'), 'run-'));
  const env = { CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1', CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1' };
  try {
    // The data folder may itself lie in a repository, whose settings would count otherwise.
    return await work({ cwd, env, args: ['--setting-sources', 'user'] });
  } finally {
    fs.rmSync(cwd, { recursive: true, force: true });
  }
}
