import type { Finding, FindingKind, RuleName } from '../../audit/types';
import type { MemoryFile } from '../../projects/survey';

export const AUTOMATIC_RULES = [
  'orphan-memory',
  'index-holds-content',
  'dead-index-link',
  'import-not-loaded',
  'rule-scope-ignored',
  'rule-matches-nothing',
  'file-never-read',
  'agents-md-shadowed',
  'local-file-not-ignored',
  'weak-frontmatter',
  'hidden-characters',
  'secret',
] as const satisfies RuleName[];
export type AutomaticRule = (typeof AUTOMATIC_RULES)[number];

export const INDEX_RULES: readonly FindingKind[] = ['index-over-limit', 'memory-past-limit', 'index-near-limit'];

/** Whether a finding can be repaired without asking anything. */
export function isAutomatic(finding: Finding): boolean {
  if (finding.rule === 'import-not-loaded') return finding.data.replacement !== undefined;
  if (finding.rule === 'rule-matches-nothing') return finding.data.dotSlash;
  if (finding.rule === 'rule-scope-ignored') return finding.data.fault !== 'too-complex';
  if (finding.rule === 'weak-frontmatter') return finding.data.faults.some((fault) => !/^long-|^too-/.test(fault));
  return AUTOMATIC_RULES.some((rule) => rule === finding.rule);
}

/** The ways to deal with a finding. Each has a label under `offer`. */
export type Offer =
  | 'index'
  | 'automatic'
  | 'archive'
  | 'correct'
  | 'confirm'
  | 'edit'
  | 'open'
  | 'merge-folder'
  | 'separate'
  | 'merge-notes'
  | 'move-section';

const OFFERS: Partial<Record<FindingKind, Offer[]>> = {
  'index-over-limit': ['index'],
  'memory-past-limit': ['index'],
  'index-near-limit': ['index'],
  'orphan-memory': ['archive'],
  'settings-ignored': ['open'],
  'garbled-text': ['open'],
  'long-instructions': ['move-section', 'edit'],
  'local-file-not-ignored': [],
  'agents-md-shadowed': [],
  'file-never-read': [],
  'stranded-memory': ['merge-folder'],
  'shared-memory-folder': ['separate'],
  'expired-plan': ['correct', 'archive', 'edit'],
  'aging-figure': ['confirm', 'correct'],
  'missing-path': ['correct', 'edit'],
  'missing-script': ['correct', 'edit'],
  'service-state': ['correct', 'edit'],
  'duplicate-memory': ['merge-notes'],
  'possible-conflict': ['correct', 'edit'],
  'second-opinion': ['correct', 'edit'],
};

/** The best comes first. */
export function offersFor(finding: Finding, file?: MemoryFile): Offer[] {
  if (file?.layer === 'managed' || (finding.rule === 'forbidden-pattern' && finding.data.slow)) return [];
  const offers: Offer[] = [
    ...(isAutomatic(finding) ? (['automatic'] as const) : []),
    ...(OFFERS[finding.rule] ?? ['edit']),
  ];
  return offers.filter((offer) => offer !== 'archive' || file?.role === 'topic');
}
