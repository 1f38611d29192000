import { openingOf } from '../../../document/clauses';
import { type Part, sizeOf } from '../../../document/index-file/parts';
import type { Passage } from '../../../document/index-file/passages';
import type { Section } from '../../../document/outline';
import { firstClauseOf, freeName, type Naming } from './naming';

/** A file that takes in text from the index. */
export interface TopicFile {
  kind: 'log' | 'notes' | 'long' | 'sub-index';
  name: string;
  title: string;
  about: string;
  /** In the index's order. */
  passages: Passage[];
}

/** What leaves the index, or is shortened in it. */
interface Moves {
  parts: readonly Part[];
  shortened: readonly Passage[];
  subIndexed: readonly Passage[];
}

/** Beyond this many, or below this size, a file for each section would only fill the index with links again. */
const OWN_FILE = { most: 12, lines: 4, length: 400 };
/** A sub-index must be short enough for Claude to read at once, and there must be room to link them all. */
const SUB_INDEX = { entries: 200, files: 50 };
const [MAX_TITLE_LENGTH, MAX_TITLES_LENGTH, MAX_SUBJECTS_LENGTH] = [80, 240, 80];

const inOrder = (passages: readonly Passage[]): Passage[] =>
  passages.toSorted((a, b) => a.lines[0].number - b.lines[0].number);

/** Claude decides by the link whether to open a file, so the link lists as many of its subjects as fit. */
function withSubjects(about: string, subjects: readonly string[], most: number): string {
  let length = 0;
  const listed = [...new Set(subjects)].filter((subject) => {
    const fits = subject !== '' && length + subject.length <= most;
    if (fits) length += subject.length + 2;
    return fits;
  });
  return listed.length === 0 ? about : `${about}: ${listed.join(', ')}`;
}

function withTitles(about: string, passages: readonly Passage[], { titleOf }: Naming): string {
  const sections = [...new Set(passages.flatMap(({ section }) => section ?? []))].slice(0, 50);
  const titles = sections.map((each) => firstClauseOf(titleOf(each), MAX_TITLE_LENGTH));
  return withSubjects(about, titles, MAX_TITLES_LENGTH);
}

/** A subsection such as “Key files” says little without the heading above it. */
function fullTitleOf(section: Section, { titleOf }: Naming): string {
  const { parent } = section;
  const above = parent && parent.level > 1 ? `${firstClauseOf(titleOf(parent), MAX_TITLE_LENGTH)}: ` : '';
  return openingOf(above + titleOf(section), MAX_TITLE_LENGTH);
}

function stemOf(title: string): string {
  const name = firstClauseOf(title, MAX_TITLE_LENGTH).slice(0, 60).toLowerCase().normalize('NFC');
  return ['notes', ...(name.match(/[\p{L}\p{N}]+/gu) ?? []).slice(0, 5)].join('-');
}

/** Says which file each moved passage goes to. */
export function topicFilesFor({ parts, shortened, subIndexed }: Moves, naming: Naming): TopicFile[] {
  const { words, logFile } = naming;
  const files: TopicFile[] = [];
  const add = (kind: TopicFile['kind'], stem: string, title: string, about: string, some: readonly Passage[]): void => {
    const isTaken = (name: string): boolean => naming.isTaken(name) || files.some((file) => file.name === name);
    const name = kind === 'log' ? logFile : freeName(stem, isTaken);
    if (some.length > 0) files.push({ kind, name, title, about, passages: inOrder(some) });
  };
  const passagesOf = (some: readonly Part[]): Passage[] => some.flatMap(({ passages }) => passages);
  const aboutOf = (some: readonly Part[]): string =>
    some.some(({ kind }) => kind === 'rules') ? words.rulesAbout : words.notesAbout;

  add('log', '', words.logTitle, words.logAbout, passagesOf(parts.filter(({ kind }) => kind === 'log')));

  const prose = parts.filter(({ kind }) => kind !== 'log').sort((a, b) => a.line - b.line);
  const large = prose
    .map((part) => ({ part, ...sizeOf(part.passages) }))
    .filter(({ lines, length }) => prose.length === 1 || lines >= OWN_FILE.lines || length >= OWN_FILE.length)
    .sort((a, b) => b.length - a.length)
    .slice(0, OWN_FILE.most)
    .map(({ part }) => part);
  const shared: Part[] = [];
  for (const part of prose) {
    const title = large.includes(part) && part.section ? fullTitleOf(part.section, naming) : '';
    const subjects = title ? part.passages.slice(0, 20).map(naming.subjectOf) : [];
    if (title)
      add('notes', stemOf(title), title, withSubjects(aboutOf([part]), subjects, MAX_SUBJECTS_LENGTH), part.passages);
    else shared.push(part);
  }
  add('notes', 'notes', words.notesTitle, withTitles(aboutOf(shared), passagesOf(shared), naming), passagesOf(shared));
  add('long', 'long-entries', words.longTitle, words.longAbout, shortened);

  const entries = inOrder(subIndexed);
  const size = Math.max(SUB_INDEX.entries, Math.ceil(entries.length / SUB_INDEX.files));
  for (let from = 0; from < entries.length; from += size) {
    const some = entries.slice(from, from + size);
    const title = entries.length > size ? `${words.subIndexTitle} ${from / size + 1}` : words.subIndexTitle;
    add('sub-index', 'more-memories', title, withTitles(words.subIndexAbout, some, naming), some);
  }
  return files;
}
