import { type IndexLine, newRow, titleOf } from '../../../document/index-file/lines';
import { LONG_ENTRY, type Part } from '../../../document/index-file/parts';
import { findReferences } from '../../../document/model';
import type { Wording } from '../../../document/wording';

/** A topic file that takes in rows of the index. */
export interface Home {
  name: string;
  title: string;
  about: string;
  kind: Part['kind'] | 'sub-index';
  rows: IndexLine[];
  /** Whether the heading of its first row stays in the index, above the link to it. */
  keepsHeading: boolean;
}

export interface Naming {
  words: Wording;
  /** Whether a file name is in use in the memory folder. */
  isTaken(name: string): boolean;
  /** The log file of an earlier repair. */
  logFile?: string;
}

/** With more sections than this, a file for each would fill the index with links again. */
const MAX_OWN_FILES = 8;
/** A sub-index must be short enough for Claude to read at once, and there must be room to link them all. */
const SUB_INDEX = { entries: 200, files: 50 };

function clipped(text: string, length: number): string {
  return text.length <= length
    ? text
    : `${text
        .slice(0, length)
        .replace(/[\uD800-\uDBFF]$/, '')
        .trimEnd()}…`;
}

/** Text that is safe as a link's label and in frontmatter, which ends at any `---`. */
function plain(text: string, length: number): string {
  return clipped(text.replace(/[[\]`*<>\\\p{C}]|-{3,}/gu, '').trim(), length);
}

function titlesOf(rows: readonly IndexLine[]): string {
  const headings = new Set(rows.flatMap((row) => row.under.findLast(({ kind }) => kind === 'heading') ?? []));
  return plain([...headings].map(titleOf).join(', '), 90);
}

const withTitles = (about: string, rows: readonly IndexLine[]): string =>
  [about, titlesOf(rows)].filter(Boolean).join(': ');

/** An over-long entry, cut short but with every memory that it leads to still named. */
export function shortened(row: IndexLine): IndexLine {
  const references = findReferences(row.text);
  const named = references.filter(({ end }) => end < LONG_ENTRY * 0.6);
  const next = references[named.length];
  const opening = next && Math.max(row.text.lastIndexOf('[', next.start) - 1, 0);
  const from = named.at(-1)?.end ?? 0;
  const length = Math.min(
    LONG_ENTRY * 0.6,
    next ? Math.max(from + 2, opening || next.start) : Number.POSITIVE_INFINITY,
  );
  const start = named.length > 0 ? clipped(row.text, length) : `- ${plain(row.text.replace(/^\W+/, ''), 60)}`;
  const linked = findReferences(start).map(({ target }) => target);
  const rest = row.targets.filter((name) => !linked.includes(name)).map((name) => linkTo(name));
  const text = [start, ...(named.length > 0 && row.targets.length === 1 && linked.length > 0 ? [] : rest)].join(' ');
  return { ...row, text: text.length < row.text.length ? text : row.text };
}

export function linkTo(name: string, label = name): string {
  return `[${label}](${/[\s()]/.test(name) ? `<${name}>` : name})`;
}

export function pointerTo({ name, title, about }: Home): IndexLine {
  return newRow('link', `- ${linkTo(name, title)} — ${about}`, [name]);
}

/** Says which file each moved part and entry goes to. The log file comes first, if any text moves. */
export function homesFor(parts: readonly Part[], entries: readonly IndexLine[], naming: Naming): Home[] {
  const { words } = naming;
  const used = new Set<string>();
  const free = (stem: string): string => {
    let name = `${stem}.md`;
    for (let count = 2; used.has(name) || naming.isTaken(name); count += 1) name = `${stem}-${count}.md`;
    used.add(name);
    return name;
  };
  const home = (kind: Home['kind'], name: string, title: string, about: string, from: readonly Part[]): Home => ({
    kind,
    name,
    title,
    about,
    rows: from.flatMap(({ rows }) => rows),
    keepsHeading: !from[0]?.series && (kind === 'log' || from.length === 1),
  });
  const of = (...kinds: Part['kind'][]): Part[] => parts.filter(({ kind }) => kinds.includes(kind));
  const homes: Home[] = [];

  if (of('log', 'notes', 'rules').length > 0)
    homes.push(home('log', naming.logFile ?? free('work-log'), words.logTitle, words.logAbout, of('log')));
  const prose = of('notes', 'rules');
  for (const group of prose.length > MAX_OWN_FILES ? [prose] : prose.map((part) => [part])) {
    const [only] = group.length === 1 ? group : [];
    const title = only?.heading && !only.series ? plain(titleOf(only.heading), 60) : '';
    const stem = (
      title
        .toLowerCase()
        .normalize('NFC')
        .match(/[\p{L}\p{N}]{1,20}/gu) ?? []
    )
      .slice(0, 3)
      .join('-');
    const about = withTitles(
      group.some(({ kind }) => kind === 'rules') ? words.rulesAbout : words.notesAbout,
      title ? [] : group.flatMap(({ rows }) => rows),
    );
    homes.push(home('notes', free(stem ? `notes-${stem}` : 'notes'), title || words.notesTitle, about, group));
  }
  if (of('long').length > 0)
    homes.push(home('long', free('long-entries'), words.longTitle, words.longAbout, of('long')));

  const size = Math.max(SUB_INDEX.entries, Math.ceil(entries.length / SUB_INDEX.files));
  for (let from = 0; from < entries.length; from += size) {
    const rows = entries.slice(from, from + size);
    const title = entries.length > size ? `${words.subIndexTitle} ${from / size + 1}` : words.subIndexTitle;
    const about = withTitles(words.subIndexAbout, rows);
    homes.push({ kind: 'sub-index', name: free('more-memories'), title, about, rows, keepsHeading: false });
  }
  return homes;
}
