import { figureCountOf } from '../document/figures';
import type { NoteType } from '../document/note-types';
import { fieldsOf } from '../document/parse';
import type { MemoryFile } from '../projects/survey';
import type { Age } from './age';

export type ShelfKind = NoteType | 'instructions' | 'untyped';
export type ShelfLives = Record<ShelfKind, number>;

/** Days that each kind of memory is expected to stay true. */
export const SHELF_LIVES: ShelfLives = {
  project: 30,
  reference: 180,
  instructions: 180,
  untyped: 180,
  feedback: 365,
  user: 365,
};

export interface Staleness {
  kind: ShelfKind;
  /** In days, halved where the text holds money or percentages. */
  shelfLife: number;
  hasFigures: boolean;
  /** Age over shelf life. Missing where the age is unknown or the note is archived. */
  score?: number;
}

export function stalenessOf(file: MemoryFile, age: Age, shelfLives: ShelfLives): Staleness {
  const { content } = file;
  const kind = file.role === 'topic' ? ((content && fieldsOf(content).type) ?? 'untyped') : 'instructions';
  const hasFigures = content !== undefined && content.encoding !== 'binary' && figureCountOf(content) > 0;
  const shelfLife = Math.ceil(shelfLives[kind] / (hasFigures ? 2 : 1));
  const score = age.days === undefined || file.archived ? undefined : age.days / shelfLife;
  return { kind, shelfLife, hasFigures, score };
}
