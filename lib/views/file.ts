import { factsOf } from '../audit/facts';
import { type ClaimState, claimStates } from '../audit/references/claim-states';
import type { Content } from '../base/content';
import { plainText } from '../document/edit/text-edits';
import { countNewlines, toRanges } from '../document/lines';
import { datesAndFiguresOf } from '../document/marks';
import { maskedFieldsOf, maskedTextOf } from '../document/masked';
import { bodyStartOf, lineCountOf } from '../document/parse';
import { maskSecrets } from '../document/secrets';
import { entriesOf } from '../edits/steps/entries';
import { lockOf } from '../edits/steps/locks';
import type { Translate } from '../i18n/message';
import { overviewOf } from '../inventory/overview';
import { findNote } from '../projects/notes';
import type { MemoryFile, Survey } from '../projects/survey';
import { needsConfirmation } from '../store/chosen-folders';
import type { Catalogue } from '../workspace/catalogue';
import type { FoundFile } from '../workspace/find-file';
import type { Workspace } from '../workspace/workspace';
import { describeCut, notesPastCut } from './cut';
import { describeEntry } from './entry';
import { describeItem } from './item';
import { maskedTextFor } from './layers';
import { describeOpenFinding } from './open-finding';

const MAX_LINKS = 200;
const MAX_ENTRY_LENGTH = 2000;

/** The source lines that Claude does not get: frontmatter, comments and what lies past the cut. */
function removedLines({ content, lines, role }: MemoryFile): [number, number][] {
  if (!content || !lines || role === 'topic') return [];
  const kept = new Set(lines.map(({ source }) => source));
  return toRanges(Array.from({ length: lineCountOf(content) }, (_, at) => at + 1).filter((line) => !kept.has(line)));
}

function linksOf({ context, folders }: Survey, file: MemoryFile) {
  const imports = (context?.entries ?? []).flatMap(({ importer, path, content }) => {
    if (!importer) return [];
    const { path: from, written: target, line } = importer;
    return { from, to: content && path, target, line, style: 'import', pastCut: false };
  });
  const all = [...imports, ...folders.flatMap(({ links }) => links.filter(({ to, style }) => to || style === 'link'))];
  // A link past the cut loses nothing where Claude has another way to its note.
  const lost = new Set(file.meter?.cut ? folders.flatMap(notesPastCut).map(({ path }) => path) : []);
  return {
    outgoing: all
      .filter(({ from }) => from === file.path)
      .slice(0, 10 * MAX_LINKS)
      .map((link) => ({ ...link, target: maskSecrets(link.target), pastCut: lost.has(link.to ?? '') })),
    incoming: all.filter(({ from, to }) => to === file.path && from !== file.path).slice(0, MAX_LINKS),
  };
}

/** A note's own entry, as its index or a sub-index has it. */
function entryOf(catalogue: Catalogue, survey: Survey, file: MemoryFile): string | undefined {
  const found = findNote(survey, file.path);
  const [entry] = found ? entriesOf(catalogue, found.folder, [found.note]) : [];
  if (!entry) return undefined;
  const first = [entry.label, entry.rest].filter(Boolean).join(' — ');
  return maskSecrets([first, ...entry.below].join('\n'), catalogue.secrets.get()).slice(0, MAX_ENTRY_LENGTH);
}

/** The dates, figures and paths in a file that a review should look at, by line. */
function marksOf(content: Content, mentions: readonly ClaimState[]) {
  const paths = mentions
    .filter(({ state }) => state !== 'unknown')
    .map(({ state, text, line }) => ({ kind: state === 'there' ? 'path' : 'missing', text, line }) as const);
  return [...datesAndFiguresOf(content), ...paths];
}

/** One file with all that its page shows. */
export async function describeFile(workspace: Workspace, { file, survey }: FoundFile, t: Translate, reveal: boolean) {
  const overview = await overviewOf(workspace, survey.project);
  const { content } = file;
  const item = overview.items.find((each) => each.file.realPath === file.realPath);
  const isText = content !== undefined && content.encoding !== 'binary';
  const facts = () => factsOf(workspace, workspace.disk, survey, { references: overview.references });
  const mentions = isText ? claimStates(facts(), { ...file, content }, item?.findings ?? []) : [];
  const masked = isText ? maskedTextOf(content, workspace.secrets.get()) : '';
  const dated = new Map(
    overview.items.map(({ file: { path, layer, role }, age }) => [path, { layer, role, changedAt: age.since }]),
  );
  const lock = lockOf(workspace, file);
  const generated = file.reason === 'index-generated' ? maskedTextFor(file) : undefined;
  return {
    ...describeEntry(file, t),
    project: survey.project.path,
    text: isText ? plainText(reveal ? content.text : masked) : generated,
    hash: content?.hash,
    /** The first line after the frontmatter. */
    bodyLine: content ? countNewlines(content.text, 0, bodyStartOf(content)) + 1 : 1,
    fields: content && maskedFieldsOf(content),
    hasSecrets: isText && masked !== content.text,
    removed: removedLines(file),
    cut: describeCut(survey.folders.find(({ index }) => index.path === file.path)),
    held: needsConfirmation(workspace.store, file),
    lock,
    lockText: lock && t(`locked.${lock}`, { path: file.path }),
    item: item && describeItem(workspace, item, t),
    findings: (item?.findings ?? [])
      .slice(0, MAX_LINKS)
      .map((finding) => describeOpenFinding(workspace, overview.project, finding, dated, t)),
    marks: isText ? marksOf(content, mentions) : [],
    mentions,
    entry: entryOf(workspace, survey, file),
    laterCommits: {
      count: overview.references.laterCommits[file.realPath] ?? 0,
      newest: overview.references.latestCommits[file.realPath] ?? [],
    },
    ...linksOf(survey, file),
  };
}
