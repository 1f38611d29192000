export const NOTE_TYPES = ['user', 'feedback', 'project', 'reference'] as const;

export type NoteType = (typeof NOTE_TYPES)[number];
