import { applyEditsKeepingYaml } from '../edit/frontmatter-texts';
import { readFrontmatter } from '../frontmatter';
import { findReferences } from '../model';
import { wordingFor } from '../wording';
import { findSecrets, joinOverlaps, type KnownSecrets, maskSecrets, type Range } from './index';

/** Every place where one of the values stands. One that cannot be searched for whole counts beside its label. */
export function rangesOf(text: string, values: KnownSecrets): Range[] {
  const labelled = values.needsLabels ? findSecrets(text) : [];
  const beside = labelled.filter(({ start, end }) => values.has(text.slice(start, end)));
  return joinOverlaps([...beside, ...values.findIn(text)].map(({ start, end }) => ({ start, end })));
}

/** A file that has the value in its name keeps its links. */
function outsideLinks(text: string, values: KnownSecrets): Range[] {
  const isNamedSo = (target: string): boolean => !target.includes('://') && values.findIn(target).length > 0;
  const links = findReferences(text).filter(({ target }) => isNamedSo(target));
  const isInLink = ({ start, end }: Range): boolean => links.some((link) => link.start <= start && end <= link.end);
  return rangesOf(text, values).filter((range) => !isInLink(range));
}

/** The text with a pointer, in its own language, for each of the values. `place` is where they are kept instead. */
export function withoutSecrets(text: string, values: KnownSecrets, place: string): string {
  // The keys of the frontmatter are English in any note.
  const words = wordingFor(maskSecrets(text, values).slice(readFrontmatter(text)?.end ?? 0));
  const pointer = place ? words.secretAt(place) : words.secretRemoved;
  const edits = outsideLinks(text, values).map((range) => ({ ...range, text: pointer }));
  return applyEditsKeepingYaml(text, edits);
}
