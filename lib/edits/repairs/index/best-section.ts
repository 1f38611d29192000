import { NOTE_TYPES, type NoteType } from '../../../document/note-types';
import { featuresOf } from '../../../document/similarity';
import { WORDINGS } from '../../../document/wording';

/** What a note is about, as its file name, name and description say. */
export interface Subject {
  words: string;
  type?: NoteType;
  /** The subfolder that it lies in, or `.`. */
  folder: string;
}

/** A heading of the index, with the notes listed under it. */
interface ListedSection {
  title: string;
  notes: Subject[];
}

/** How alike a note must be to a heading or a note under it, from 0 to 1, to be filed there for its words. */
const MIN_LIKENESS = 0.25;

/** “Feedback” and “User preferences” name a type. “Search project” names a subject. */
function namesType(title: string, type: NoteType): boolean {
  const start = title.toLowerCase().replace(/^\P{L}+/u, '');
  return Object.values(WORDINGS).some(({ typeTitles }) => start.startsWith(typeTitles[type].toLowerCase()));
}

/** Finds where a note belongs: with its subfolder, else with its subject, else with its type. */
export function sectionFinder<T extends ListedSection>(sections: readonly T[]): (note: Subject) => T | undefined {
  const wordsOf = ({ title, notes }: T): string[] => [title, ...notes.map(({ words }) => words)];
  const texts = sections.flatMap((section) =>
    wordsOf(section).map((words) => ({ section, features: featuresOf(words) })),
  );
  const counts = new Map<number, number>();
  for (const { features } of texts) for (const each of features) counts.set(each, (counts.get(each) ?? 0) + 1);
  // A word counts for more the rarer it is in the index.
  const weightOf = (features: number[]): number =>
    features.reduce((sum, each) => sum + Math.log(1 + texts.length / (counts.get(each) ?? 1)), 0);
  const weighed = texts.map((text) => ({ ...text, weight: weightOf([...text.features]) }));
  const largest = sections.toSorted((a, b) => b.notes.length - a.notes.length);

  return ({ words, type, folder }) => {
    // A heading that names a type takes no note of another.
    const suits = ({ title, notes }: T): boolean =>
      !type ||
      notes.some((each) => each.type === type) ||
      !NOTE_TYPES.some((each) => each !== type && namesType(title, each));
    const own = [...featuresOf(words)];
    const ownWeight = weightOf(own);
    let best: { section?: T; likeness: number } = { likeness: MIN_LIKENESS };
    for (const { section, features, weight } of weighed) {
      const likeness = weightOf(own.filter((each) => features.has(each))) / Math.sqrt(weight * ownWeight);
      if (likeness > best.likeness && suits(section)) best = { section, likeness };
    }
    const withFolder = largest.filter(({ notes }) => folder !== '.' && notes.every((each) => each.folder === folder));
    if (withFolder.length > 0) return withFolder.find((each) => each === best.section) ?? withFolder[0];
    return best.section ?? (type && largest.find(({ title }) => namesType(title, type)));
  };
}
