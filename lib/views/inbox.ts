import { perObject } from '../base/per-object';
import { maskedDiff } from '../document/diff/masked-diff';
import type { DiffLine, TextDiff } from '../document/diff/text-diff';
import { maskSecrets, secretValues } from '../document/secrets';
import { KnownSecrets, type PackedSecrets } from '../document/secrets/known';
import type { Translate } from '../i18n/message';
import { hunkId } from '../inbox/choose';
import { droppedBy } from '../inbox/clean-ups';
import { type Agents, agentsOf, findingsOn, pastTheCut, presentLines } from '../inbox/consequences';
import { type Part, textsIn, textsOf } from '../inbox/file-change';
import type { Hunk } from '../inbox/hunks';
import type { Item } from '../inbox/items';
import type { Project } from '../projects/project';
import type { Environment } from '../store/environment';
import { lengthOf, task } from '../system/pool';
import { promptBefore } from '../transcripts/prompt';
import type { Catalogue } from '../workspace/catalogue';
import type { Workspace } from '../workspace/workspace';
import { describeFinding } from './finding';
import { pick } from './pick';

const CONTEXT_LINES = 2;
/** An item lists more than these without their diffs. */
const MAX_FILES = 100;
const MAX_HUNKS = 200;
const MAX_PROMPT_LENGTH = 800;

/** The project that an item is shown under. A file that unrelated projects load, such as the user's own, has none. */
function projectOf(catalogue: Catalogue, { path, projects }: Item): Project | undefined {
  const { disk } = catalogue;
  const seenIn = catalogue.projects().filter((project) => projects.includes(project.path));
  const owners = seenIn.filter((each) =>
    [each.root, each.path, disk.realPath(each.memoryFolder)].some((folder) => disk.contains(folder, path)),
  );
  return owners.find((each) => each.path === each.root) ?? owners[0];
}

const countOf = (hunks: readonly Hunk[], side: 'added' | 'removed'): number =>
  hunks.reduce((sum, hunk) => sum + hunk[side].length, 0);

/** An item as a row of the list. It holds no text of a file. */
export function describeItem(catalogue: Catalogue, item: Item) {
  const { at, author, machine, isCleanUp, parts } = item;
  const hunks = parts.flatMap((part) => part.hunks);
  const files = new Map(parts.toReversed().map(({ change }) => [change.path, change.kind]));
  return {
    ...pick(item, 'id', 'path', 'kind', 'by'),
    at: new Date(at).toISOString(),
    conversation: author?.conversation,
    machine,
    project: projectOf(catalogue, item)?.path,
    cleanUp: isCleanUp,
    files: [...files].reverse().map(([file, change]) => ({ path: file, kind: change })),
    added: countOf(hunks, 'added'),
    removed: countOf(hunks, 'removed'),
  };
}

/** One hunk between a few lines of the text after the change. Other hunks' new lines count as that text. */
function diffOf(lines: readonly DiffLine[], { added, removed }: Hunk): TextDiff {
  const [gone, come] = [new Set(removed), new Set(added)];
  const isOwn = ({ before, after, kind }: DiffLine): boolean =>
    kind === 'added' ? come.has(after ?? 0) : kind === 'removed' && gone.has(before ?? 0);
  const shown = lines.flatMap((line): DiffLine | DiffLine[] =>
    isOwn(line) ? line : line.kind === 'removed' ? [] : { ...line, kind: 'same', marks: undefined },
  );
  const [first, last] = [shown.findIndex(isOwn), shown.findLastIndex(isOwn)];
  return {
    lines: first < 0 ? [] : shown.slice(Math.max(0, first - CONTEXT_LINES), last + 1 + CONTEXT_LINES),
    added: added.length,
    removed: removed.length,
  };
}

function describePart(dataDir: string, { change, hunks }: Part, reveal: boolean, known: KnownSecrets) {
  const texts = textsOf(dataDir, change);
  const diff = texts && maskedDiff(texts.before, texts.after, reveal, known);
  return {
    ...pick(change, 'id', 'path', 'kind'),
    purged: !texts,
    hasSecrets: diff?.hasSecrets ?? false,
    hunks: hunks
      .slice(0, MAX_HUNKS)
      .map((hunk) => ({ id: hunkId(change, hunk), diff: diffOf(diff?.lines ?? [], hunk) })),
    moreHunks: Math.max(0, hunks.length - MAX_HUNKS),
  };
}

/** An open item is asked for again with every change, and a transcript can be long. */
const lastPrompt = perObject((): { key?: string; text?: string } => ({}));

async function promptOf(environment: Environment, { author }: Item): Promise<string | undefined> {
  if (!author?.transcript) return undefined;
  const [last, key] = [lastPrompt(environment), `${author.transcript}\0${author.at}`];
  if (last.key === key && last.text) return last.text;
  const text = await promptBefore(author.transcript, author.at, author.toolUse).catch(() => undefined);
  Object.assign(last, { key, text });
  return text;
}

interface Shown {
  dataDir: string;
  item: Item;
  agents: Agents;
  prompt: string;
  reveal: boolean;
  known: PackedSecrets;
}

/** What is read from an item's stored texts. */
function describeTexts({ dataDir, item, agents, reveal, ...given }: Shown) {
  // The file may have lost a secret since, so that no survey knows it.
  const known = KnownSecrets.from(given.known).with(textsIn(dataDir, item.parts).flatMap((text) => secretValues(text)));
  const mask = (text: string): string => (reveal ? text : maskSecrets(text, known));
  const prompt = mask(given.prompt);
  const { pushed, own } = pastTheCut(dataDir, item, agents);
  return {
    prompt:
      prompt.length > MAX_PROMPT_LENGTH ? `${prompt.slice(0, MAX_PROMPT_LENGTH).toWellFormed()}…` : prompt || undefined,
    pastCut: { pushed: pushed.map(mask), own: own.map(mask) },
    dropped: droppedBy(dataDir, item)?.map(({ path, lines }) => ({ path, lines: lines.map(mask) })),
    parts: item.parts.slice(0, MAX_FILES).map((part) => describePart(dataDir, part, reveal, known)),
    moreParts: Math.max(0, item.parts.length - MAX_FILES),
  };
}

const describeOn = task('item', describeTexts, ({ dataDir, item }) => lengthOf(textsIn(dataDir, item.parts)));

/** All that people need in order to decide on an item. */
export async function describeDetails(workspace: Workspace, item: Item, t: Translate, reveal = false) {
  const { dataDir } = workspace.store;
  const project = projectOf(workspace, item) ?? workspace.projects().find(({ path }) => item.projects.includes(path));
  const findings = project ? await findingsOn(workspace, item, project) : [];
  const [known, prompt = ''] = [await workspace.secrets.load(), await promptOf(workspace, item)];
  const shown = { dataDir, item, agents: await agentsOf(workspace, project), prompt, reveal, known: known.packed };
  const texts = await describeOn(workspace.pool, shown);
  const editable = item.parts.find(({ change }) => change.path === item.path && workspace.disk.exists(change.path));
  return {
    ...texts,
    findings: findings.map((finding) => describeFinding(finding, t)),
    edit: editable &&
      project && { project: project.path, path: item.path, line: (await presentLines(workspace, editable))[0] },
  };
}
