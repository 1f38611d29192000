export const NOTE_TYPES = ['user', 'feedback', 'project', 'reference'] as const;

export type NoteType = (typeof NOTE_TYPES)[number];

/** Claude often starts a note's name with its type, as in `feedback_tags`. `rest` is the name without that. */
export function splitType(name: string): { type?: NoteType; rest: string } {
  const type = NOTE_TYPES.find((each) => name.startsWith(each) && /^[_-]./.test(name.slice(each.length)));
  return { type, rest: type ? name.slice(type.length + 1) : name };
}
