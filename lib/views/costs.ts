import type { Translate } from '../i18n/message';
import type { LossGroup } from './losses';
import type { PlanView } from './plan';

const LINE_KINDS = ['lines', 'imports', 'links', 'scopes', 'frontmatter'] as const;

export const costsAnything = ({ lost, losses }: NonNullable<PlanView['effect']>): boolean =>
  lost.length > 0 || LINE_KINDS.some((kind) => losses[kind].length > 0);

/** A plan's costs under their titles: either those that it means, or the surprises. */
export function costsOf({ lost, losses }: NonNullable<PlanView['effect']>, areMeant: boolean, t: Translate) {
  const chosen = <T extends { isMeant: boolean }>(items: readonly T[]): T[] =>
    items.filter(({ isMeant }) => isMeant === areMeant);
  const ofFile = (path: string, why: string): LossGroup => ({ path, why, isMeant: areMeant, count: 1, lines: [] });
  const kinds = [
    ['effect.lost', chosen(lost).map(({ path, reasonText }) => ofFile(path, reasonText))],
    ...LINE_KINDS.map((kind) => [`losses.${kind}`, chosen<LossGroup>(losses[kind])] as const),
    ['losses.projects', chosen(losses.projects).map(({ path, tokens }) => ofFile(path, t('losses.tokens', tokens)))],
  ] as const;
  return kinds.flatMap(([id, groups]) =>
    groups.length > 0 ? { title: t(id, { count: groups.reduce((sum, { count }) => sum + count, 0) }), groups } : [],
  );
}
