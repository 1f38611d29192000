import { groupBy } from '../../base/group-by';
import type { Section } from '../outline';
import { ancestorsOf, type Passage } from './passages';
import { isDated, namesLog, namesRules, opensWithDate } from './signs';

/** Under a heading that does not say so, it takes this many dated entries to make a log. */
const MIN_DATED_ENTRIES = 5;
/** Undated text below a log is taken for rules that the log pushed down, unless there is more of it than this. */
const MAX_PASSAGES_BELOW = 30;

const dated = ({ words }: Passage): boolean => isDated(words);

/** Whether a heading says that a log stands under it. */
export function isLogSection(section: Section | undefined): boolean {
  if (!section) return false;
  const { title, parent } = section;
  if (opensWithDate(title)) return true;
  return !namesRules(title) && (namesLog(title) || (parent?.level !== 1 && isLogSection(parent)));
}

/** Passages in the groups that blank lines make of them. */
function blocksOf(passages: readonly Passage[]): Passage[][] {
  const blocks: Passage[][] = [];
  for (const passage of passages) {
    const open = blocks.at(-1);
    if (open && (!passage.followsBlank || passage.parent)) open.push(passage);
    else blocks.push([passage]);
  }
  return blocks;
}

/** From the first dated passage to the last with what is nested in it, if dates are at least `share` of that. */
function datedRun(passages: readonly Passage[], share: number): Passage[] | undefined {
  const entries = passages.filter(dated);
  const [first, last] = [entries[0], entries.at(-1)];
  if (!first || !last || entries.length < MIN_DATED_ENTRIES) return undefined;
  const end = passages.findLastIndex((each) => each === last || ancestorsOf(each).includes(last));
  const run = passages.slice(passages.indexOf(first), end + 1);
  return entries.length >= run.filter((each) => !each.parent).length * share ? run : undefined;
}

/** In a list with no log's heading and many undated items, those are facts that stand between the log's entries. */
function withoutFacts(run: readonly Passage[]): Passage[] {
  const items = run.filter(({ parent, lines }) => !parent && lines[0].kind === 'item');
  const facts = new Set(items.some(dated) ? items.filter((each) => !dated(each)) : []);
  return facts.size * 10 < items.length ? [...run] : run.filter((each) => !facts.has(ancestorsOf(each)[0] ?? each));
}

/** The log among one section's passages. `usualBlocks` is how many blocks of an undated one belong to it. */
function logIn(passages: readonly Passage[], isTitled: boolean, usualBlocks: number): Passage[] {
  if (!isTitled) return withoutFacts(datedRun(passages, 0.4) ?? []);
  const blocks = blocksOf(passages);
  const last = blocks.findLastIndex((block) => block.some(dated));
  const own = blocks.slice(0, Math.max(last + 1, passages.filter(dated).length > 1 ? 0 : usualBlocks)).flat();
  // Where nearly every entry has a date, the log ends at the last one even without a blank line.
  const end = datedRun(own, 0.8)?.at(-1);
  const log = end ? own.slice(0, own.indexOf(end) + 1) : own;
  return passages.length - log.length > MAX_PASSAGES_BELOW ? [...passages] : log;
}

/** Undated blocks between the dated ones, as when Claude went on with its log below a rule. */
function straysIn(log: readonly Passage[]): Passage[] {
  const [, ...later] = blocksOf(log);
  const undated = later.filter((block) => !block.some(dated)).flat();
  return undated.length * 4 < log.filter(dated).length && undated.length <= MAX_PASSAGES_BELOW ? undated : [];
}

/** Which of an index's passages are a log, and which stand below one in its section without being part of it. */
export function findLogs(passages: readonly Passage[]): { logs: Set<Passage>; below: Set<Passage> } {
  const [logs, below] = [new Set<Passage>(), new Set<Passage>()];
  const sections = [...groupBy(passages, ({ section }) => section)];
  let mostBlocks = 1;
  for (const [at, [section, own]] of sections.entries()) {
    const isTitled = isLogSection(section);
    const goesOn = isTitled && isLogSection(sections[at + 1]?.[0]);
    const log = logIn(own, isTitled, goesOn ? own.length : mostBlocks);
    mostBlocks = goesOn ? Math.max(mostBlocks, blocksOf(own).length) : 1;
    const strays = new Set(straysIn(log));
    for (const passage of log) (strays.has(passage) ? below : logs).add(passage);
    const rest = own.slice(own.indexOf(log.at(-1) as Passage) + 1);
    if (log.length > 0 && rest.length <= MAX_PASSAGES_BELOW) for (const passage of rest) below.add(passage);
  }
  return { logs, below };
}
