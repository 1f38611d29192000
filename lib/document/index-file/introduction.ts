import { EVERY_LANGUAGE } from '../lexicon/language';
import { type Part, sizeOf } from './parts';
import type { Passage } from './passages';
import { isDated } from './signs';

/** So little costs the index next to nothing, and every conversation starts from it. */
const MOST = { lines: 8, length: 1000 };

/** The few passages that say what the project is: the start of a section with such a title, or of the index itself. */
export function introductionOf(passages: readonly Passage[], parts: readonly Part[]): Set<Passage> {
  const prose = parts.filter(({ kind, section }) => kind === 'notes' && !isDated(section?.title ?? ''));
  const titled = prose.find(({ section }) => {
    const title = section?.title.slice(0, 200).normalize('NFKC') ?? '';
    const rest = EVERY_LANGUAGE.without('overviewTitles', title.split(/ [(—–-]|:/, 1)[0] ?? '');
    return EVERY_LANGUAGE.has('overviewTitles', title) && !/\p{L}/u.test(rest);
  });
  const part = titled ?? prose.find((each) => each.passages[0] === passages[0]);
  const kept: Passage[] = [];
  for (const passage of part?.passages ?? []) {
    const { lines, length } = sizeOf([...kept, passage]);
    if (lines > MOST.lines || length > MOST.length) break;
    kept.push(passage);
  }
  return new Set(kept);
}
