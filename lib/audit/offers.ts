import type { Messages } from '../i18n/message';
import type { MemoryFile } from '../projects/survey';
import type { Offer, Rule } from './rule';
import { RULES } from './rules';
import type { Finding, FindingKind } from './types';

/** The rules that have a repair of their own. */
export type AutomaticRule = keyof Messages['repair']['titles'];
/** The rules that offer to take out what would only go stale again. */
export type DroppingRule = keyof Messages['repair']['drops'];

const MODEL_FINDING: Omit<Rule<unknown>, 'find'> = { level: 'note', offers: ['correct', 'edit'] };

/** The definition behind a kind of finding. */
export function definitionOf(kind: FindingKind): Omit<Rule<unknown>, 'find'> {
  if (kind === 'git-failed') return { level: 'note', offers: [] };
  return kind in RULES ? (RULES[kind as keyof typeof RULES] as Rule<unknown>) : MODEL_FINDING;
}

/** Whether a finding can be repaired without asking anything. */
export function isAutomatic({ rule, data }: Finding): boolean {
  const { repair, canRepair } = definitionOf(rule);
  return repair !== undefined && (canRepair?.(data) ?? true);
}

/** The ways to deal with a finding, the best first. */
export function offersFor(finding: Finding, file?: Pick<MemoryFile, 'layer' | 'role'>): Offer[] {
  if (file?.layer === 'managed') return [];
  const { offers } = definitionOf(finding.rule);
  const own = typeof offers === 'function' ? offers(finding.data) : offers;
  return [...(isAutomatic(finding) ? (['automatic'] as const) : []), ...own].filter(
    (offer) => offer !== 'archive' || file?.role === 'topic',
  );
}

/** Whether a finding says that a statement is no longer true. Those are the ones that a correction can answer. */
export const doubtsTruth = (finding: Finding): boolean => offersFor(finding).includes('correct');

export const needsIndexRepair = (finding: Finding): boolean => offersFor(finding).includes('index');
