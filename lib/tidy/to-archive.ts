import { namesRecord } from '../analysis/gist';
import { DAY_MS } from '../base/days';
import { passingStatesOf } from '../document/claims/passing-state';
import { fieldsOf, firstLineOf } from '../document/parse';
import { outdatedOrphans } from '../edits/repairs/index/outdated-orphans';
import { titleFrom } from '../edits/tidying/section';
import type { Message } from '../i18n/message';
import type { Overview } from '../inventory/overview';
import type { MemoryFolder } from '../projects/memory-folder';
import type { Workspace } from '../workspace/workspace';
import type { Idea, Note } from './suggestion';

type Grounds = Pick<Idea, 'reason' | 'proof'>;

/** A note that changed this close to its folder's last change is still being worked with. */
const IN_USE_MS = 3 * DAY_MS;

/** The time after which a note counts as in use. Where most notes are that recent, as in a copy, their dates say nothing. */
function inUseSince(times: readonly number[]): number {
  const sorted = times.toSorted((a, b) => a - b);
  const since = (sorted.at(-1) ?? 0) - IN_USE_MS;
  return (sorted[sorted.length >> 1] ?? 0) < since ? since : Infinity;
}

/** Returns a function that says why one of `notes` has had its day, if it has. */
export async function pastFinder(
  workspace: Workspace,
  { survey, items }: Overview,
  { index, links }: MemoryFolder,
  notes: readonly Note[],
) {
  const rows = new Map(items.map((item) => [item.file.path, item]));
  const orphans = new Set(
    items.flatMap(({ file, findings }) => (findings.some(({ rule }) => rule === 'orphan-memory') ? file : [])),
  );
  const outdated = new Map(
    (await outdatedOrphans(workspace, survey, orphans)).map(({ note, why }) => [note.path, why]),
  );
  const lately = inUseSince(notes.flatMap(({ file }) => rows.get(file.path)?.age.since ?? []));

  return ({ file, gist, isPreference }: Note): Grounds | undefined => {
    const item = rows.get(file.path);
    if (!item) return undefined;
    const because = (id: Message['id'], line: number): Grounds => ({ reason: { id }, proof: [{ file, line }] });
    // What stands further down is about a part of the note.
    const isUpFront = ({ line }: { line: number }): boolean => line <= firstLineOf(file.content);
    const { signals } = item.rating;
    const superseded = signals.find((signal) => signal.kind === 'superseded' && isUpFront(signal));
    if (superseded) {
      const isOwnWord = passingStatesOf(file.content).some(
        ({ kind, line }) => kind === 'superseded' && line === superseded.line,
      );
      const entry = isOwnWord ? undefined : links.find(({ from, to }) => from === index.path && to === file.path);
      return {
        reason: { id: 'tidy.why.superseded' },
        proof: [{ file: entry ? index : file, line: (entry ?? superseded).line }],
      };
    }
    if (outdated.get(file.path) === 'stale') return because('tidy.why.stale', signals[0]?.line ?? 1);
    // Many a finished piece of work left a lesson, and Claude files those as feedback.
    if (isPreference || (item.age.since ?? 0) > lately) return undefined;
    // Where to look something up, a log included, stays useful, whenever it was noted.
    if (fieldsOf(file.content).type === 'reference') return undefined;
    if (gist.log || namesRecord(titleFrom(file.name)))
      return because('tidy.why.log', gist.log ?? firstLineOf(file.content));

    const states = passingStatesOf(file.content).filter(({ kind }) => kind !== 'table');
    const isOpen = gist.unfinished || states.some(({ kind }) => kind === 'open-work');
    if (gist.finished && !isOpen) return because('tidy.why.finished', gist.finished);
    const landed = item.findings.find(
      (each) => each.rule === 'outdated-status' && each.path === file.path && isUpFront(each),
    );
    if (landed) return because('tidy.why.outdated', landed.line);
    const moment = gist.dated ?? gist.finished ?? gist.unfinished ?? states[0]?.line;
    if (moment && orphans.has(item.file)) return because('tidy.why.overtaken', moment);
    return outdated.has(file.path) ? because('tidy.why.removed', firstLineOf(file.content)) : undefined;
  };
}
