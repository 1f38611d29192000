import { addToGroup } from '../../../base/group-by';
import { noteText } from '../../../document/edit/frontmatter-edit';
import { linkTarget } from '../../../document/edit/links';
import { ancestorsOf, type IndexText, type Passage } from '../../../document/index-file/passages';
import type { Wording } from '../../../document/lexicon/lexicon';
import type { SourceLine } from '../../../document/source-lines';
import { WORDINGS } from '../../../document/wording';
import type { Naming } from './naming';
import type { TopicFile } from './topic-files';

/** A line of the repaired index. One that the repair wrote has no `source`. */
export interface NewLine {
  text: string;
  source?: SourceLine;
}

const BLANK: NewLine = { text: '' };
const linkTo = ({ name, title, about }: TopicFile): NewLine => ({
  text: `- [${title}](${linkTarget(name)}) — ${about}`,
});
const isBlank = (line?: NewLine): boolean => !line || line === BLANK || line.source?.kind === 'blank';

/** The lines that go: the moved passages with their headings and table heads, but for those that others still need. */
function goneLines({ lines, passages }: IndexText, moved: ReadonlySet<Passage>, staying: readonly Passage[]) {
  const gone = new Set([...moved].flatMap((passage) => [...passage.frame, ...passage.lines]));
  const needed = new Set(staying.flatMap((passage) => [...ancestorsOf(passage), passage]));
  for (const passage of needed) for (const line of [...passage.frame, ...passage.lines]) gone.delete(line);
  // The index keeps its title.
  const title = lines.find(({ kind }) => kind === 'heading');
  const firstText = passages[0]?.lines[0].number ?? 0;
  if (title?.level === 1 && title.number < firstText) for (const line of titleLines(lines, title)) gone.delete(line);
  return gone;
}

function titleLines(lines: readonly SourceLine[], title: SourceLine): SourceLine[] {
  const at = lines.indexOf(title);
  return lines.slice(at, at + (title.prefix.includes('#') ? 1 : 2));
}

/** Removes `gone`, and the blank lines and dividers that would then stand twice, or at either end. */
function without(lines: readonly NewLine[], gone: ReadonlySet<SourceLine>): NewLine[] {
  const left: NewLine[] = [];
  let followsGap = true;
  for (const line of lines) {
    const above = left.at(isBlank(left.at(-1)) ? -2 : -1);
    const isSpare = isBlank(line)
      ? isBlank(left.at(-1))
      : line.source?.kind === 'divider' && above?.source?.kind === 'divider';
    if ((line.source && gone.has(line.source)) || (isSpare && (followsGap || line === BLANK))) followsGap = true;
    else {
      // Directly below other words, a paragraph or table would become part of them, and a divider their underline.
      const needsGap = ['divider', 'table-head', 'text', 'code'].includes(line.source?.kind ?? '');
      if (followsGap && needsGap && !isBlank(left.at(-1)) && line.source?.kind !== left.at(-1)?.source?.kind)
        left.push(BLANK);
      left.push(line);
      followsGap = line === BLANK;
    }
  }
  return left.slice(0, left.findLastIndex((line) => !isBlank(line)) + 1);
}

/**
 * The index that is left. A link to moved text stands at the end of that text's section where more of the section
 * stays. Otherwise the heading goes too, and the link joins a list above the first section.
 */
export function indexLines(
  index: IndexText,
  files: readonly TopicFile[],
  shortened: ReadonlyMap<SourceLine, string>,
  { words, logFile, isTaken }: Naming,
): NewLine[] {
  const hasLog = isTaken(logFile) || files.some(({ kind }) => kind === 'log');
  const noticeIn = ({ linksOnly, logsGo }: Wording, withLog = hasLog): string =>
    withLog ? `${linksOnly} ${logsGo(logFile)}` : linksOnly;
  // An earlier repair's notice names the log only while there is one. One that somebody has reworded is left alone.
  const [oldNotice] = index.notice?.lines ?? [];
  const outdated = WORDINGS.find((each) => oldNotice?.text === noticeIn(each, !hasLog));
  const moved = new Set(files.flatMap(({ kind, passages }) => (kind === 'long' ? [] : passages)));
  const staying = index.passages.filter((passage) => !moved.has(passage));
  const gone = goneLines(index, moved, staying);
  const linked = new Set(staying.flatMap(({ targets }) => targets));
  const lastOfSection = new Map(staying.map((passage) => [passage.section, passage.lines.at(-1)]));
  const below = new Map<SourceLine | undefined, NewLine[]>();
  for (const file of files.filter(({ name }) => !linked.has(name))) {
    const { section } = file.passages[0] ?? {};
    const hasOneHome = file.kind === 'notes' && file.passages.every((each) => each.section === section);
    const anchor = hasOneHome ? lastOfSection.get(section) : undefined;
    addToGroup(below, anchor, linkTo(file));
  }

  const body = index.lines.flatMap((source): NewLine[] => {
    const links = below.get(source) ?? [];
    const gap = links.length > 0 && source.kind !== 'item' ? [BLANK] : [];
    const text = outdated && source === oldNotice ? noticeIn(outdated) : (shortened.get(source) ?? source.text);
    return [{ text, source }, ...gap, ...links];
  });
  const first = index.lines.find((line) => !['blank', 'comment'].includes(line.kind) && line !== oldNotice);
  const above =
    first?.level === 1 && !gone.has(first) ? titleLines(index.lines, first).at(-1) : index.notice?.lines.at(-1);
  const links = below.get(undefined) ?? [];
  const at = body.findIndex(({ source }) => source && source === above) + 1;
  const notice = index.notice ? [] : [{ text: noticeIn(words) }, BLANK];
  const listed = links.length > 0 ? [BLANK, ...links, BLANK] : [];
  return without([...notice, ...body.slice(0, at), ...listed, ...body.slice(at)], gone);
}

/** Moved passages as they were, each below copies of the headings, table head and items that it stood under. */
export function excerpt(passages: readonly Passage[]): string {
  const written = new Set<SourceLine>();
  const out: string[] = [];
  for (const passage of passages) {
    for (const { frame, lines, followsBlank } of [...ancestorsOf(passage), passage]) {
      for (const line of written.has(lines[0]) ? [] : [...frame, ...lines]) {
        if (written.has(line)) continue;
        const startsBlock =
          line.kind === 'heading' || line.kind === 'table-head' || (line === lines[0] && followsBlank);
        if (startsBlock && out.length > 0) out.push('');
        written.add(line);
        out.push(line.text);
      }
    }
  }
  return `${out.join('\n')}\n`;
}

export function topicFileText({ kind, name, title, about, passages }: TopicFile): string {
  const type = kind === 'log' || kind === 'notes' ? 'project' : 'reference';
  return noteText({ name: name.replace(/\.md$/, ''), description: `${title} — ${about}`, type }, excerpt(passages));
}
