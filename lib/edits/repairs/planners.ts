import { repairFindings } from './automatic';
import { correct } from './correct';
import { mergeStranded, separateMemory } from './folders';
import { repairIndex } from './index/repair-index';
import { liftNotes } from './lift-notes';
import { mergeNotes } from './merge-notes';
import { moveSection } from './move-section';

export const repairPlanners = {
  repairIndex,
  repairFindings,
  correct,
  mergeStranded,
  separateMemory,
  liftNotes,
  mergeNotes,
  moveSection,
};
