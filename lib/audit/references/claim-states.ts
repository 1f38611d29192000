import { type Mention, mentionsOf } from '../../document/claims/mentions';
import { isBareFileName, isPlainlyPath } from '../../document/claims/paths';
import type { Evidence } from '../../evidence/references/types';
import type { ProjectFacts, TextFile } from '../rule';
import { makesClaims } from '../scope';
import type { Finding } from '../types';
import { presenceCheck } from './not-found';
import { checkPath } from './path-check';
import { provenMentions, provenPending, provenValues } from './proven';

/** A page marks this many. Findings are made of all. */
const MAX_MENTIONS = 500;
/** Such as `/api/orders/`. */
const MAY_BE_ROUTE = /^\/.*\/$/;

/** What has become of something that a line names, states or waits for. */
export interface ClaimState {
  kind: 'path' | 'script' | 'name' | 'value' | 'pending';
  text: string;
  line: number;
  /** `unknown`: it was not found, and nothing proves it was there. */
  state: 'there' | 'moved' | 'gone' | 'unknown' | 'changed' | 'done';
  evidence?: Evidence;
}

function isSurelyPath({ content }: TextFile, { written, start }: Mention): boolean {
  if (isBareFileName(written)) return content.text[start - 1] === '`';
  return isPlainlyPath(written) && !MAY_BE_ROUTE.test(written);
}

/** A file's mentions, in order. A word that only might be a path or a script is left out unless it is or was one. */
function mentionStates(facts: ProjectFacts, file: TextFile): ClaimState[] {
  if (!makesClaims(file)) return [];
  const [isPlainlyThere, names] = [presenceCheck(facts), new Set(facts.references.names)];
  const proofs = new Map(provenMentions(facts, file).map(({ mention, proof }) => [mention, proof]));
  const mentions = [...new Set([...mentionsOf(file.content), ...proofs.keys()])].sort((a, b) => a.start - b.start);
  const stateOf = (mention: Mention): ClaimState | undefined => {
    const { written: text, within = '', line, command, isGuess, isExact } = mention;
    const kind = mention.kind === 'tool' ? 'name' : mention.kind;
    const evidence = proofs.get(mention)?.evidence;
    if (evidence) return { kind, text, line, state: evidence.now ? 'moved' : 'gone', evidence };
    if (isGuess && !isExact && !within) return undefined;
    if (kind === 'name') return { kind, text, line, state: names.has(text) ? 'there' : 'unknown' };
    if (kind === 'path' ? checkPath(facts, file, within + text) : isPlainlyThere(file, mention))
      return { kind, text, line, state: 'there' };
    return command?.isScript || isSurelyPath(file, mention) ? { kind, text, line, state: 'unknown' } : undefined;
  };
  const states: ClaimState[] = [];
  for (const mention of mentions) {
    const state = stateOf(mention);
    if (state && states.push(state) === MAX_MENTIONS) break;
  }
  return states;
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
