import fs from 'node:fs';
import { expect } from 'vitest';
import { checkTexts } from '@/lib/history/health';
import { observeProject, observeRemovals } from '@/lib/history/observe';
import { textUses } from '@/lib/history/stored-texts';
import type { WorkspaceOptions } from '@/lib/workspace/workspace';
import type { Layout } from './layout';
import { MEMORY } from './layout';
import { bytesIn } from './memory';
import { open } from './scratch';

/** A workspace on a layout, with short ways to plan, to change files from outside, and to check an undo. */
export function editing(layout: Layout, options: Partial<WorkspaceOptions> = {}) {
  const app = open(layout, options);
  const project = app.cwd;
  const send = (request) => app.post('plan/apply', { request: { project, ...request } });
  const apply = async (request) => {
    const { status, body } = await send(request);
    expect(status, body.error).toBe(200);
    return body;
  };
  const source = async (name: string) => (await app.get('source', { project, path: app.at(name) })).body;
  return {
    ...app,
    project,
    send,
    apply,
    source,
    inMemory: (name: string) => app.at(`${MEMORY}/${name}`),
    readMemory: (name: string) => app.read(`${MEMORY}/${name}`),
    preview: async (request) => (await app.post('plan/preview', { request: { project, ...request } })).body,
    async save(name: string, change: (text: string) => string) {
      const { text, hash } = await source(name);
      return apply({ kind: 'save', path: app.at(name), base: hash, text: change(text) });
    },
    /** Writes a file, or with `null` removes it, as another program would. */
    outside(name: string, text: string | null) {
      if (text === null) fs.rmSync(app.at(name), { recursive: true });
      else app.write(name, text);
      app.workspace.touched([app.at(name)]);
    },
    /** Applies a plan, runs `check`, and expects an undo to bring every byte back. */
    async tryOut(request, check: (applied) => unknown) {
      const before = bytesIn(app);
      const applied = await apply(request);
      await check(applied);
      await apply({ kind: 'undo', id: applied.id });
      expect(bytesIn(app)).toEqual(before);
    },
  };
}

/** `editing`, with the files in the history. `observe` and `notices` do what a dashboard does unasked. */
export async function recording(layout: Layout, options: Partial<WorkspaceOptions> = {}) {
  const app = editing(layout, options);
  const { workspace } = app;
  const observe = async () => {
    await observeProject(workspace, workspace.project(app.project));
    await observeRemovals(workspace);
  };
  const notices = async () => {
    await checkTexts(workspace, textUses(workspace.store));
    return (await app.get('projects')).body.notices;
  };
  await observe();
  return { ...app, observe, notices };
}
