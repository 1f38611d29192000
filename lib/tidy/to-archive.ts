import type { Finding } from '../audit/types';
import { passingStatesOf } from '../document/claims/passing-state';
import { firstLineOf } from '../document/parse';
import type { Message } from '../i18n/message';
import type { Item } from '../inventory/items';
import type { Idea, Note } from './suggestion';

type Grounds = Pick<Idea, 'reason' | 'proof'>;

/** These show that what a line waits for has happened, or will not. */
const OVERTAKING: readonly string[] = ['outdated-status', 'expired-plan'] satisfies string[];

/** Why a note has had its day, if it has. `item` is its row of the inventory. */
export function whyPast({ file, gist, isPreference }: Note, item: Item | undefined): Grounds | undefined {
  const because = (id: Message['id'], line: number): Grounds => ({ reason: { id }, proof: [{ file, line }] });
  const states = passingStatesOf(file.content);
  const isUpFront = (line: number): boolean => line <= firstLineOf(file.content);
  const superseded = item?.rating.signals.find(({ kind, line }) => kind === 'superseded' && isUpFront(line));
  if (superseded) return because('tidy.why.superseded', superseded.line);
  const isUnlisted = file.reach === 'orphan';
  const proof = item?.rating.signals.find(({ isProof }) => isProof);
  if (isUnlisted && proof) return because('tidy.why.outdated', proof.line);
  // Many a finished piece of work left a lesson, and Claude files those as feedback.
  if (isPreference) return undefined;
  if (gist.log) return because('tidy.why.log', gist.log);

  const open = states.find(({ kind }) => kind === 'open-work');
  if (gist.finished && (!open || isUnlisted)) return because('tidy.why.finished', gist.finished);
  const isOvertaking = ({ rule, path, line }: Finding): boolean =>
    OVERTAKING.includes(rule) && path === file.path && isUpFront(line);
  const overtaken = item?.findings.find(isOvertaking);
  if (overtaken) return because('tidy.why.outdated', overtaken.line);
  const moment = states.find(({ kind, isSubject }) => kind !== 'table' && isSubject)?.line ?? gist.dated;
  return isUnlisted && moment ? because('tidy.why.overtaken', moment) : undefined;
}
