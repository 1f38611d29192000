/** One way in which an index entry says something else than its note. */
export interface Drift {
  kind: 'state' | 'figure' | 'name' | 'date';
  /** The entry's words, at `start` in its line, and the note's. */
  was: string;
  start: number;
  now: string;
  /** Whether there is little doubt that `now` belongs in the place of `was`. */
  isSure: boolean;
}
