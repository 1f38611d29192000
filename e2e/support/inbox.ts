import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { spoolWrite } from '@/lib/history/spool';
import { refreshInbox } from '@/lib/inbox/inbox';
import type { Layout, Scratch } from './layout';
import { MEMORY } from './layout';
import { editing } from './plans';

/** The times of files are a few milliseconds coarser than the clock. */
export const tick = () => setTimeout(15);

/** A workspace that has had its first sight of a layout, with short ways to change memory and to decide. */
export async function watching(layout: Layout, beforeSight: (place: Scratch) => void = () => {}) {
  const app = editing(layout);
  beforeSight(app);
  await tick();
  await refreshInbox(app.workspace);
  await tick();
  let clock = 0;
  const nameOf = (name: string) => (name.includes('/') ? name : `${MEMORY}/${name}`);
  const textOf = (name: string) => {
    try {
      return app.read(nameOf(name));
    } catch {
      return null;
    }
  };
  const change = (files: Record<string, string | null>) => {
    for (const [name, text] of Object.entries(files)) app.outside(nameOf(name), text);
  };
  const decide = async (route: string, ids: string[]) => {
    const { status, body } = await app.post(`inbox/${route}`, { ids });
    expect(status, body.error).toBe(200);
    return body;
  };
  return {
    ...app,
    textOf,
    change,
    /** Changes files as Claude does with the hooks connected. A name without a folder is a note. */
    claude(files: Record<string, string | null>, conversation = 'one', more = {}) {
      for (const [name, text] of Object.entries(files)) {
        const spool = (phase: 'before' | 'after') => {
          clock = Math.max(clock + 1, Date.now());
          const path = app.at(nameOf(name));
          spoolWrite(app.dataDir, { path, phase, text: textOf(name), at: clock, conversation, cwd: app.cwd, ...more });
        };
        spool('before');
        change({ [name]: text });
        spool('after');
      }
    },
    async inbox() {
      await refreshInbox(app.workspace);
      return (await app.get('inbox', { limit: 1000 })).body.changes;
    },
    details: async (id: string) => (await app.get('inbox/change', { id })).body,
    keep: (...ids: string[]) => decide('keep', ids),
    reject: (...ids: string[]) => decide('reject', ids),
  };
}

export const brief = (changes) => changes.map(({ kind, path, by }) => `${kind} ${path.split('/').at(-1)} ${by}`).sort();
