import type { Step } from '../../edits/tidying/format';

/** A step for other notes, or nothing if too few are left. A merge whose target has left goes into the first note. */
export function withNotes<Some extends Pick<Step, 'action' | 'notes' | 'to'>>(step: Some, notes: string[]) {
  if (notes.length < Math.min(step.notes.length, step.action === 'merge' ? 2 : 1)) return undefined;
  const hasLeft = step.to !== undefined && step.notes.includes(step.to) && !notes.includes(step.to);
  return { ...step, notes, to: hasLeft ? notes[0] : step.to };
}
