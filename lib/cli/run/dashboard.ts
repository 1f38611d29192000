import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { serve } from '../../http/serve';
import { recoverPlan } from '../../plans/recover';
import { openInBrowser } from '../../system/open-in-browser';
import { exitCleanlyOnSignal } from '../../system/signals';
import { sweepSecrets } from '../../workspace/sweep';
import { Workspace, type WorkspaceOptions } from '../../workspace/workspace';
import { t, workspaceOptions } from '../options';
import { print, remark, styled } from '../output';
import { dashboardPool } from '../pools';
import { startBackground } from './background';

async function demoOptions(options: WorkspaceOptions): Promise<WorkspaceOptions> {
  const { writeDemo } = await import('../../demo/write-demo');
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'memoscope-demo-')));
  process.on('exit', () => fs.rmSync(root, { recursive: true, force: true, maxRetries: 3 }));
  const { home, managedDir, cwd, dataDir } = writeDemo(root, options.now());
  const env = { PATH: process.env.PATH, HOME: home };
  return { ...options, machine: { ...options.machine, home, managedDir, env }, cwd, addDirs: [], dataDir };
}

export async function runDashboard(dir: string | undefined, flags: { port?: number; open: boolean; demo?: boolean }) {
  exitCleanlyOnSignal();
  const given = workspaceOptions(dir);
  const workspace = new Workspace(flags.demo ? await demoOptions(given) : given, { pool: dashboardPool() });
  await recoverPlan(workspace);
  // Secrets are searched for, and the source tree is walked, while the server loads.
  sweepSecrets(workspace).catch(console.error);
  void workspace.trees.load(workspace.startProject().path);
  // This code is bundled into `dist`, or under `npm run dev` into `.cache/dev`.
  const pages = path.resolve(import.meta.dirname, process.env.NODE_ENV === 'development' ? '../..' : 'server');
  const { address, loadPages } = await serve(workspace, pages, { port: flags.port, demo: flags.demo ?? false });
  print(t('cli.running', { address: styled('cyan', address) }));
  remark(t(flags.demo ? 'cli.stopDemo' : 'cli.stop'));
  void startBackground(workspace, loadPages);
  // Without a browser, the printed address is all that is needed.
  if (!flags.open) return;
  openInBrowser(given.machine, address, given.cwd);
  await loadPages();
}
