import { removeLinks } from '../../document/edit/entries';
import { retarget } from '../../document/edit/links';
import { applyEdits, type TextEdit } from '../../document/edit/text-edits';
import { findReferences } from '../../document/model';
import type { Reference } from '../../document/references';

/** A label that is the file's name would still send Claude to look for it, so it takes the new name or loses `.md`. */
function relabel(text: string, { label, target }: Reference, newTarget?: string): TextEdit[] {
  const words = label ? text.slice(...label) : '';
  const name = words.replace(/^[`*]+|[`*]+$/g, '');
  if (!label || !/\.md$/i.test(name) || !`/${target}`.endsWith(`/${name}`)) return [];
  return [{ start: label[0], end: label[1], text: words.replace(name, () => newTarget ?? name.slice(0, -3)) }];
}

/** Points each dead link at its one candidate. With none or several, the link goes and its words stay. */
export function withLinksMended(text: string, dead: ReadonlyMap<string, readonly string[]>): string {
  const isDead = ({ style, target }: Reference): boolean => style === 'link' && dead.has(target);
  const mend = (reference: Reference): TextEdit[] => {
    const [only, another] = dead.get(reference.target) ?? [];
    if (!only || another) return relabel(text, reference);
    return [...relabel(text, reference, only), ...retarget(text, reference, only)];
  };
  const mended = applyEdits(text, findReferences(text).filter(isDead).flatMap(mend));
  // With the file gone, the words on its line may be all that is left of it.
  return removeLinks(mended, (reference) => (isDead(reference) ? 'gone' : 'live'), { keepWords: true });
}
