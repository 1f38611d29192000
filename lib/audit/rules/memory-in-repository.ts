import { compareFolders } from '../../projects/compare-folders';
import { committedFolders, isNamedByInstruction } from '../committed';
import type { Rule } from '../rule';

/** The path is the committed index. The counts are of notes, against the folder that Claude reads. */
interface Data {
  folder: string;
  missing: number;
  differing: number;
  onlyLive: number;
}

export const memoryInRepository: Rule<Data> = {
  level: 'warning',
  offers: ['compare-folder'],

  async find(facts) {
    const { disk, survey, folders } = facts;
    const [live] = folders;
    if (!live) return [];
    return (await committedFolders(facts)).map((other) => {
      const { missing, differing, onlyLive, indexDiffers } = compareFolders(live, other);
      const counts = { missing: missing.length, differing: differing.length, onlyLive: onlyLive.length };
      const isEmpty = live.topics.length === 0 && !live.index.content;
      const isSame = !indexDiffers && Object.values(counts).every((count) => count === 0);
      // A copy that only lags behind, or that Claude is told to read, costs nothing. Nor does one where memory is off.
      const isMissed =
        (isEmpty || missing.length > 0) &&
        !live.skipReason &&
        !isNamedByInstruction(facts, disk.relative(survey.project.path, other.index.path));
      return {
        path: other.index.path,
        level: isMissed ? 'warning' : 'note',
        key: '',
        about: missing.map(({ name }) => name).join(),
        values: {
          ...counts,
          folder: disk.relative(survey.project.path, other.folder),
          state: isEmpty ? 'empty' : isSame ? 'same' : 'other',
        },
        data: { folder: other.folder, ...counts },
      };
    });
  },
};
