/** How many notes one check takes by default, and at most. */
export const TOP_NOTES = 5;
export const MAX_NOTES = 20;

export const MAX_NOTE_TOKENS = 30_000;

/** What the tools hand out for one note, at most. */
export const MAX_CALLS = 30;
export const MAX_CODE_TOKENS = 40_000;
