import { type Mention, mentionsOf } from '../../document/claims/mentions';
import { isInRecord, saysGone } from '../../document/claims/stance';
import { referencesOf } from '../../document/parse';
import { mentionKey, type Proof } from '../../evidence/references/types';
import type { Message } from '../../i18n/message';
import type { Facts, TextFile } from '../rule';

export const proofOf = ({ references }: Facts, file: TextFile, mention: Mention): Proof | undefined =>
  references.proofs[file.realPath]?.[mentionKey(mention)];

/** A dead link in an index has its own rule. */
export const isIndexLink = ({ role, content }: TextFile, { line, written }: Mention): boolean =>
  role === 'index' &&
  referencesOf(content).some((each) => each.style === 'link' && each.line === line && each.target === written);

/** Whether a line counts on the thing being there: it neither says that it is gone, nor tells of a past day. */
export const reliesOn = ({ content }: Pick<TextFile, 'content'>, mention: Mention): boolean =>
  !saysGone(content, mention) && !isInRecord(content, mention);

/** The mentions in a file of what is proven gone, whatever their lines say of it. */
export function provenMentions(facts: Facts, file: TextFile): { mention: Mention; proof: Proof }[] {
  if (!facts.references.proofs[file.realPath]) return [];
  return mentionsOf(file.content).flatMap((mention) => {
    const proof = proofOf(facts, file, mention);
    return proof ? { mention, proof } : [];
  });
}

/** A proof in a sentence. */
export function messageOf({ evidence: { commit, date, was, now }, isOutside }: Proof): Message {
  const values = { was, now: now ?? '', commit: commit?.slice(0, 7) ?? '', date: date.slice(0, 10) };
  const inGit = commit ? (now ? 'renamed' : 'found') : now ? 'renamedUncommitted' : 'removedUncommitted';
  return { id: `rules.outdated-reference.${isOutside ? 'outside' : inGit}`, values };
}
