import { locationAt } from '../audit/quote';
import { type Finding, LEVELS, type Level } from '../audit/types';
import { mapInSlices } from '../base/slices';
import { maskedFieldsOf } from '../document/masked';
import { lineCountOf } from '../document/parse';
import { tokensOf } from '../document/tokens';
import type { Translate } from '../i18n/message';
import type { Item } from '../inventory/items';
import { needsConfirmation } from '../store/chosen-folders';
import { hasTranscripts, usageOf } from '../transcripts/usage';
import type { Catalogue } from '../workspace/catalogue';
import { reasonText } from './entry';
import { pick } from './pick';

/** A row has room for few words, so its quote goes without bullets, bold marks and links' targets. */
const MARKUP = /^(?:[-*+>|]|#+|\d+\.) +|\*\*|(?<=\])\([^)\s]*\)/g;

/** A row's age beside its shelf life, in plain words. */
function ageReason({ file, age, staleness: { kind, shelfLife, hasFigures } }: Item, t: Translate): string {
  if (file.archived) return t('reason.archived');
  if (age.days === undefined) return t(`ageSource.${age.source}`);
  return t('staleness.reason', { days: age.days, shelfLife, kind, figures: String(hasFigures) });
}

const worstOf = (findings: readonly Pick<Finding, 'level'>[]): Level | undefined =>
  LEVELS.find((level) => findings.some((finding) => finding.level === level));

/** A row of the inventory as the CLI, the routes and the CSV give it. `reads` is missing where no transcripts tell. */
export function describeItem(catalogue: Catalogue, item: Item, t: Translate) {
  const { file, projects, age, findings, rating } = item;
  const { path, layer, role, status, reason, reach, archived, content } = file;
  const fields = content ? maskedFieldsOf(content, catalogue.secrets.get()) : {};
  const { reads, lastReadAt, lastWrite, loads } = usageOf(catalogue, file);
  const isCovered = reads > 0 || projects.some((each) => coversProject(catalogue, each));
  const signals = rating.signals.map((signal) => ({
    ...pick(signal, 'kind', 'isProof', 'line'),
    text: t(signal.message.id, signal.message.values),
  }));
  const ageText = ageReason(item, t);
  const held = needsConfirmation(catalogue.store, file);
  // In the other bands, the age says more than any signal.
  const strongest = rating.band === 'stale' || rating.band === 'check' ? signals[0] : undefined;
  const place = strongest && !held ? locationAt(file, strongest.line, '', catalogue.secrets.get()) : undefined;
  return {
    path,
    name: file.name ?? catalogue.disk.path.basename(path),
    projects,
    layer,
    role,
    type: role === 'topic' ? fields.type : undefined,
    description: fields.description?.slice(0, 1000),
    status,
    reasonCode: reason,
    reasonText: reasonText(file, t),
    reach,
    archived,
    held,
    ageDays: age.days,
    ageSource: age.source,
    changedAt: age.since,
    ageText,
    // Rounded down, so that the figure never lies in a higher band than the row.
    staleness: rating.score === undefined ? undefined : Math.floor(rating.score * 1000) / 1000,
    band: rating.band,
    signals,
    mainReason: { text: strongest?.text ?? ageText, line: strongest?.line, quote: place?.quote?.replace(MARKUP, '') },
    stalenessReason: [...signals.map(({ text }) => text), ageText].join(' '),
    urgent: signals.find(({ isProof }) => isProof)?.kind,
    lines: content && lineCountOf(content),
    tokens: content && tokensOf(content),
    level: worstOf(findings),
    rules: [...new Set(findings.map(({ rule }) => rule))],
    reads: isCovered ? reads : undefined,
    loads: isCovered ? loads : undefined,
    lastReadAt,
    lastWrite,
  };
}

export type ItemView = ReturnType<typeof describeItem>;

function coversProject(catalogue: Catalogue, path: string): boolean {
  return catalogue.disk.memo(`covered\0${path}`, () => {
    const project = catalogue.projects().find((each) => each.path === path);
    return project !== undefined && hasTranscripts(catalogue, project);
  });
}

export const describeItems = (catalogue: Catalogue, items: readonly Item[], t: Translate): Promise<ItemView[]> =>
  mapInSlices(items, (item) => describeItem(catalogue, item, t));
