import { stringify } from 'csv-stringify/sync';
import type { ItemView } from './item';

const COLUMNS = [
  'path',
  'project',
  'layer',
  'type',
  'name',
  'description',
  'status',
  'reason',
  'reach',
  'ageDays',
  'ageSource',
  'staleness',
  'stalenessReason',
  'lines',
  'tokens',
  'findings',
  'reads',
  'lastRead',
  'lastWritten',
  'lastWrittenBy',
  'band',
] as const;

/** Excel needs the byte-order mark to read Korean, and would run a cell that starts like a formula. */
export function inventoryCsv(rows: readonly ItemView[]): string {
  const date = (time: number | undefined): string | undefined => (time ? new Date(time).toISOString() : undefined);
  const records = rows.map((row) => ({
    ...row,
    // What a repository points to is not exported until someone has confirmed the place.
    ...(row.held && { description: undefined }),
    project: row.projects.join('; '),
    reason: row.reasonText,
    findings: row.rules.join('; '),
    lastRead: date(row.lastReadAt),
    lastWritten: date(row.lastWrite?.at),
    lastWrittenBy: row.lastWrite?.conversation,
  }));
  return stringify(records, {
    bom: true,
    header: true,
    columns: [...COLUMNS],
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[\r\n;\t]/,
  });
}
