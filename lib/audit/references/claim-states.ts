import type { ProjectFacts, TextFile } from '../rule';
import type { Finding } from '../types';
import { type MentionState, mentionStates } from './mention-states';
import { provenPending, provenValues } from './proven-claims';

/** What has become of something that a line names, states or waits for. */
export interface ClaimState extends Omit<MentionState, 'kind' | 'state'> {
  kind: MentionState['kind'] | 'value' | 'pending';
  state: MentionState['state'] | 'changed' | 'done';
}

/** The marks of a file's page, by line. A value gets one only when it has changed, since most numbers have no anchor. */
export function claimStates(facts: ProjectFacts, file: TextFile, findings: readonly Finding[]): ClaimState[] {
  const entries = findings.flatMap(({ rule, path, line, level, data }): ClaimState | [] =>
    rule === 'outdated-entry' && path === file.path && level !== 'note'
      ? { kind: 'value', text: data.was, line, state: 'changed', evidence: { date: '', was: data.was, now: data.now } }
      : [],
  );
  const values = provenValues(facts, file).map(({ value: { written, line, before, after }, proof }): ClaimState => {
    // A mark takes whole words, such as `50s`, `8-table` and `1-12`.
    const text = (/\d+-$/.exec(before)?.[0] ?? '') + written + /^(?:-?[a-z]+)?/i.exec(after)?.[0];
    return { kind: 'value', text, line, state: 'changed', evidence: proof.evidence };
  });
  const pending = provenPending(facts, file).map(
    ({ written, line, evidence }): ClaimState => ({ kind: 'pending', text: written, line, state: 'done', evidence }),
  );
  const marked = new Set([...pending, ...entries].map(({ text, line }) => `${line} ${text}`));
  const mentions = mentionStates(facts, file).filter(({ text, line }) => !marked.has(`${line} ${text}`));
  return [...pending, ...values, ...entries, ...mentions].sort((a, b) => a.line - b.line);
}
