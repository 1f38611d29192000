import { type Mention, mentionsOf } from '../../document/claims/mentions';
import { isBareFileName, isPlainlyPath } from '../../document/claims/paths';
import type { Evidence } from '../../evidence/references/types';
import type { ProjectFacts, TextFile } from '../rule';
import { makesClaims } from '../scope';
import { presenceCheck } from './not-found';
import { checkPath } from './path-check';
import { provenMentions } from './proven';

/** A page marks this many. Findings are made of all. */
const MAX_MENTIONS = 500;
/** Such as `/api/orders/`. */
const MAY_BE_ROUTE = /^\/.*\/$/;

/** What has become of something that a line names. `unknown`: it was not found, and nothing proves it was there. */
export interface MentionState {
  kind: 'path' | 'script' | 'name';
  text: string;
  line: number;
  state: 'there' | 'moved' | 'gone' | 'unknown';
  evidence?: Evidence;
}

function isSurelyPath({ content }: TextFile, { written, start }: Mention): boolean {
  if (isBareFileName(written)) return content.text[start - 1] === '`';
  return isPlainlyPath(written) && !MAY_BE_ROUTE.test(written);
}

/** A file's mentions, in order. A word that only might be a path or a script is left out unless it is or was one. */
export function mentionStates(facts: ProjectFacts, file: TextFile): MentionState[] {
  if (!makesClaims(file)) return [];
  const [isPlainlyThere, names] = [presenceCheck(facts), new Set(facts.references.names)];
  const proofs = new Map(provenMentions(facts, file).map(({ mention, proof }) => [mention, proof]));
  const mentions = [...new Set([...mentionsOf(file.content), ...proofs.keys()])].sort((a, b) => a.start - b.start);
  const stateOf = (mention: Mention): MentionState | undefined => {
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
  const states: MentionState[] = [];
  for (const mention of mentions) {
    const state = stateOf(mention);
    if (state && states.push(state) === MAX_MENTIONS) break;
  }
  return states;
}
