// Teams often keep one text as both `CLAUDE.md` and `AGENTS.md`, and then change only one of them.
import { fold } from '../base/fold';
import { perObject } from '../base/per-object';
import { documentOf, MemoryDocument } from '../document/model';
import { wordsOf } from '../document/source-lines';
import { findRepository } from '../loader/repository';
import type { ProjectFacts, TextFile } from './rule';

/** With this share of its lines in another, a text says nearly the same. */
export const NEARLY_ALL = 0.9;
/** With this share, it is still largely that text. */
const MOST = 0.6;
const MAX_COMMITS = 300;

/** What a text says, each with its line. */
type Sayings = ReadonlyMap<string, number>;

/** Headings are left out. Copies for other tools differ in the tool's name, so that is left out too. */
export function sayingsIn({ lines }: MemoryDocument): Sayings {
  const saying = lines.filter(({ kind }) => !['blank', 'heading', 'comment', 'frontmatter'].includes(kind));
  return new Map(
    saying.map((line) => [
      fold(wordsOf(line)).replace(/claude(?: code|\.ai)?|codex(?:\.ai)?|agents/g, ''),
      line.number,
    ]),
  );
}

const onlyIn = (a: Sayings, b: Sayings): string[] => [...a.keys()].filter((saying) => !b.has(saying));
const shareKept = (a: Sayings, b: Sayings): number => 1 - onlyIn(a, b).length / (a.size || 1);

type Pair<T> = readonly [agents: T, claude: T];

/** The two files' blobs after a commit. */
interface State {
  commit: string;
  date: string;
  blobs: Pair<string | undefined>;
}

/** Newest first. Only the commits that changed one of the files are listed. */
async function statesOf({ git }: ProjectFacts, root: string, names: Pair<string>): Promise<State[]> {
  const format = ['--format=%x01%H %cI', '--raw', '-z', '--no-abbrev', '--no-renames', '--no-show-signature'];
  const range = ['--first-parent', '-m', `-${MAX_COMMITS}`, '--ignore-missing', 'HEAD'];
  const log = (await git(root, ['--literal-pathspecs', 'log', ...format, ...range, '--', ...names])) ?? '';
  const blobs = new Map<string, string>();
  const states = log
    .split('\x01')
    .slice(1)
    .reverse()
    .map((entry): State => {
      const [commit = '', date = ''] = entry.split(/[\s\0]/, 2);
      for (const [, blob = '', name = ''] of entry.matchAll(/ (\w+) [A-Z]\0([^\0]+)/g))
        if (/^0+$/.test(blob)) blobs.delete(name);
        else blobs.set(name, blob);
      return { commit, date, blobs: [blobs.get(names[0]), blobs.get(names[1])] };
    });
  return states.reverse();
}

/** The last time at which git shows the two saying the same, and the commit that came next. */
async function lastAlike(facts: ProjectFacts, files: Pair<TextFile>) {
  const { disk, git } = facts;
  const root = findRepository(disk, disk.path.dirname(files[0].path))?.root;
  if (!root) return undefined;
  const states = await statesOf(facts, root, [disk.relative(root, files[0].path), disk.relative(root, files[1].path)]);
  const withBoth = states.filter(({ blobs }) => blobs[0] && blobs[1]);
  const lastChangeOf = (side: 0 | 1) => withBoth.findLast(({ blobs }) => blobs[side] === states[0]?.blobs[side]);
  // Reading every version would be slow. Copies are alike when they are made, and when one is brought up to date.
  const likely = [
    lastChangeOf(0),
    lastChangeOf(1),
    withBoth.find(({ blobs }) => blobs[0] === blobs[1]),
    withBoth.at(-1),
  ];
  const read = async (blob = ''): Promise<Sayings> =>
    sayingsIn(new MemoryDocument((await git(root, ['show', '--no-textconv', '--ignore-missing', blob])) ?? ''));
  for (const state of withBoth.filter((each) => likely.includes(each))) {
    const agents = await read(state.blobs[0]);
    const claude = state.blobs[0] === state.blobs[1] ? agents : await read(state.blobs[1]);
    const [lacking, extra] = [shareKept(agents, claude), shareKept(claude, agents)];
    // The commit that parted them may have changed only a line or two, so one that left a side as it was does not count.
    const older = withBoth[withBoth.indexOf(state) + 1];
    const isOneSided = older?.blobs.some((blob, side) => blob === state.blobs[side]) ?? false;
    if (agents.size > 1 && claude.size > 1 && Math.min(lacking, extra) >= (isOneSided ? 1 : NEARLY_ALL))
      return { earlier: [agents, claude] as const, date: state.date, next: states[states.indexOf(state) - 1] };
  }
  return undefined;
}

export interface DivergedCopy {
  /** The one that was left behind, and the one that changed. Each has its first line that the other lacks, if any. */
  outdated: { file: TextFile; line?: number };
  current: { file: TextFile; line?: number };
  /** Where git shows that they were alike. `commit` is the one that parted them, unless that is not committed. */
  parted?: { commit?: string; date: string };
}

async function compare(facts: ProjectFacts, files: Pair<TextFile>): Promise<DivergedCopy | undefined> {
  const now = [sayingsIn(documentOf(files[0].content)), sayingsIn(documentOf(files[1].content))] as const;
  const own = [onlyIn(now[0], now[1]), onlyIn(now[1], now[0])] as const;
  if (own[0].length + own[1].length === 0 || Math.min(now[0].size, now[1].size) < 2) return undefined;
  const sideOf = (side: 0 | 1, sayings = own[side]) => ({
    file: files[side],
    line: now[side].get(sayings[0] as string),
  });

  const alike = await lastAlike(facts, files);
  if (!alike) {
    const isCopy = own.every(
      (sayings, side) => sayings.length > 0 && sayings.length <= (1 - MOST) * (now[side]?.size ?? 0),
    );
    return isCopy ? { outdated: sideOf(0), current: sideOf(1) } : undefined;
  }
  const { earlier, date, next } = alike;
  const changesOf = (side: 0 | 1): number =>
    onlyIn(now[side], earlier[side]).length + onlyIn(earlier[side], now[side]).length;
  const [old, fresh] = changesOf(0) <= changesOf(1) ? ([0, 1] as const) : ([1, 0] as const);
  const dropped = own[old].filter((saying) => earlier[fresh].has(saying));
  const added = own[fresh].filter((saying) => !earlier[fresh].has(saying));
  // A file that was cut down to point at the other is no copy any more, and neither are two that went their own ways.
  const isPointer =
    now[fresh].size < MOST * earlier[fresh].size &&
    files[fresh].content.text.includes(facts.disk.path.basename(files[old].path));
  if (dropped.length + added.length === 0 || isPointer || shareKept(now[old], earlier[old]) < MOST) return undefined;
  return {
    outdated: sideOf(old, dropped),
    current: sideOf(fresh, added),
    parted: { commit: next?.commit, date: next?.date ?? date },
  };
}

/** Two rules ask, and git is asked once. */
export const divergedCopies = perObject(async (facts: ProjectFacts) => {
  const { texts, disk } = facts;
  const copies: DivergedCopy[] = [];
  for (const agents of texts.filter(({ role }) => role === 'agents')) {
    const folder = disk.path.dirname(agents.path);
    const places = [disk.path.join(folder, 'CLAUDE.md'), disk.path.join(folder, '.claude', 'CLAUDE.md')];
    const claude = texts.find(({ path }) => places.includes(path));
    const copy = claude && (await compare(facts, [agents, claude]));
    if (copy) copies.push(copy);
  }
  return copies;
});
