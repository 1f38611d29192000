import { parseTimestamp } from './dates';
import type { Frontmatter } from './frontmatter';
import { NOTE_TYPES, type NoteType } from './note-types';

/** What a memory says about itself in its frontmatter. */
export interface NoteFields {
  name?: string;
  description?: string;
  type?: NoteType;
  /** Milliseconds since 1970. */
  modified?: number;
  originSessionId?: string;
}

function textOf(value: unknown): string | undefined {
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value).trim() || undefined : undefined;
}

/** Claude writes these under `metadata`; older files have them at the top. */
export function noteFields(frontmatter: Frontmatter | undefined): NoteFields {
  const data = frontmatter?.data ?? {};
  const nested = (typeof data.metadata === 'object' ? data.metadata : undefined) as Record<string, unknown> | undefined;
  const field = (key: string): string | undefined => textOf(nested?.[key]) ?? textOf(data[key]);
  const modified = field('modified');
  return {
    name: textOf(data.name),
    description: textOf(data.description),
    type: NOTE_TYPES.find((type) => type === field('type')?.toLowerCase()),
    modified: modified ? parseTimestamp(modified.slice(0, 100)) : undefined,
    originSessionId: field('originSessionId'),
  };
}
