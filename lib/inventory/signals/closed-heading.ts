import { anyOf } from '../../base/any-of';
import type { Content } from '../../base/content';
import type { PassingState } from '../../document/claims/passing-state';
import { documentOf } from '../../document/model';

const FINISHED = anyOf(
  String.raw`(?<!\b(?:not|be|when|once|until|if|partly|partially|mostly|half)[ -](?:yet )?)\b(?:done|completed|finished|resolved|shipped)\W{0,10}$`,
  String.raw`(?<!미)완료됨?[\s*):]{0,10}$`,
  String.raw`(?<!未)完了(?:済み?)?[\s*):）]{0,10}$`,
);
const PROHIBITION = /\b(?:not|never) to (?:do|build|fix|implement)\b|(?:말아야|안) ?할 ?일/i;
/** Such a heading may name other work too: "Import pending, export done". */
const SEVERAL_PARTS = /[,;/&、]| (?:and|but|vs\.?) /i;

/** Whether what reads as open work is a heading that names work only to forbid it, or to tick it off. */
export function isClosedHeading(content: Content, { kind, isSubject, line }: PassingState & { line: number }): boolean {
  const source = kind === 'open-work' && isSubject ? documentOf(content).lines[line - 1] : undefined;
  if (!source || source.kind === 'frontmatter' || SEVERAL_PARTS.test(source.text)) return false;
  return PROHIBITION.test(source.text) || FINISHED.test(source.text);
}
