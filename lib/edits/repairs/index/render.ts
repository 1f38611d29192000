import { type IndexLine, newRow, squeezed, writeRows } from '../../../document/index-file/lines';
import type { Wording } from '../../../document/wording';
import { type Home, linkTo, pointerTo, shortened } from './homes';

const blank = (): IndexLine => newRow('blank');

/** The rows that are left in the index, with the top line and a link to each new file. */
export function indexRows(rows: readonly IndexLine[], homes: readonly Home[], words: Wording): IndexLine[] {
  const long = new Set(homes.flatMap((home) => (home.kind === 'long' ? home.rows : [])));
  const gone = new Set(homes.flatMap((home) => (home.kind === 'long' ? [] : home.rows)));
  const linked = new Set(rows.flatMap((row) => (row.kind === 'link' && !gone.has(row) ? row.targets : [])));
  const unlinked = homes.filter((home) => home.rows.length > 0 && !linked.has(home.name));
  const inPlace = new Map(
    unlinked.filter((home) => home.kind !== 'sub-index' && home.kind !== 'long').map((home) => [home.rows[0], home]),
  );

  // A heading stays while anything under it does, and goes along once everything under it has moved.
  const needed = new Set(rows.flatMap((row) => (gone.has(row) || isContext(row) ? [] : row.under)));
  for (const [first, { keepsHeading }] of inPlace) {
    for (const row of first ? [...first.under, ...(keepsHeading && first.kind === 'heading' ? [first] : [])] : [])
      needed.add(row);
  }
  const copied = new Set([...gone].flatMap((row) => row.under.filter(isContext)));
  const title = rows.find((row) => row.kind === 'heading' && row.text.startsWith('# '));
  const stays = (row: IndexLine): boolean =>
    isContext(row) ? needed.has(row) || !(gone.has(row) || (copied.has(row) && row !== title)) : !gone.has(row);

  const body = rows.flatMap((row): IndexLine[] => {
    const home = inPlace.get(row);
    if (!home) return stays(row) ? [long.has(row) ? shortened(row) : row] : [];
    if (row.kind !== 'heading') return [pointerTo(home)];
    return [stays(row) ? row : newRow('heading', `## ${home.title}`), pointerTo(home)];
  });
  const atEnd = unlinked.filter((home) => !inPlace.has(home.rows[0]) || home.kind === 'long');
  const end =
    atEnd.length > 0 ? [blank(), newRow('heading', `## ${words.subIndexTitle}`), ...atEnd.map(pointerTo)] : [];

  const log = homes.find((home) => home.kind === 'log');
  const old = rows.find((row) => row.kind === 'pointer');
  const logsGo = log && !old?.targets.includes(log.name) ? ` ${words.logsGo(linkTo(log.name))}` : '';
  const top = newRow('pointer', (old?.text ?? words.linksOnly) + logsGo);
  return squeezed([top, blank(), ...body.filter((row) => row !== old), ...end]);
}

function isContext(row: IndexLine): boolean {
  return row.kind === 'heading' || row.kind === 'frame' || row.kind === 'blank';
}

/** Moved rows as they were, each below copies of the headings, table head or entry that it stood under. */
export function excerpt(rows: readonly IndexLine[], eol: string): string {
  const written = new Set<IndexLine>();
  const out: IndexLine[] = [];
  for (const row of rows) {
    for (const each of row.kind === 'blank' ? [row] : [...row.under, row]) {
      if (written.has(each)) continue;
      if (each.kind === 'heading' || (each.kind === 'frame' && out.at(-1)?.kind !== 'frame')) out.push(blank());
      written.add(each);
      out.push(each);
    }
  }
  return writeRows(out, eol);
}

export function homeText({ name, about, kind, rows, title }: Home, eol: string): string {
  const head = [
    '---',
    `name: ${name.replace(/\.md$/, '')}`,
    `description: ${JSON.stringify(`${title} — ${about}`)}`,
    'metadata:',
    `  type: ${kind === 'log' || kind === 'notes' ? 'project' : 'reference'}`,
    '---',
    '',
    '',
  ];
  return head.join(eol) + excerpt(rows, eol);
}
