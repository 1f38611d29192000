import * as z from 'zod';
import type { RecordType } from './records';
import type { Store } from './store';

const schema = z.object({
  /** Folders that people added as projects. */
  added: z.array(z.string()).default([]),
  /** Real places outside a project that a repository points to, and that people have confirmed. */
  confirmed: z.array(z.string()).default([]),
  /** Each memory folder that a setting has named, with the projects that used it. */
  memoryFolders: z.record(z.string(), z.array(z.string())).default({}),
});

export const CHOSEN_FOLDERS: RecordType<z.infer<typeof schema>> = { file: 'places.json', format: 1, schema };

/** Whether a file lies outside its project on a repository's word, and nobody has confirmed the place yet. */
export function needsConfirmation(store: Store, { outside }: { outside?: string }): boolean {
  return outside !== undefined && !store.read(CHOSEN_FOLDERS).confirmed.includes(outside);
}

export function confirmOutside(store: Store, place: string): Promise<void> {
  return store.change(CHOSEN_FOLDERS, (places) => ({
    ...places,
    confirmed: [...new Set([...places.confirmed, place])],
  }));
}
