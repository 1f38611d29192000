// Lists notes again that come back to a memory folder: out of its archive, or out of the history.

import { groupBy } from '../../base/group-by';
import { remembered } from '../../base/remembered';
import { proseReferences, removeLinks } from '../../document/edit/entries';
import { returnEntries } from '../../document/edit/return-entries';
import { MemoryDocument } from '../../document/model';
import type { Reference } from '../../document/references';
import { maskSecrets } from '../../document/secrets';
import type { AppliedPlan } from '../../history/applied-plans';
import { cutIndexText, INDEX_NAME } from '../../loader/index-cut';
import { ARCHIVE_FOLDER, type MemoryFolder } from '../../projects/memory-folder';
import { linkablesOf } from '../../projects/notes';
import type { ChangeSet } from './change-set';
import { addToIndex } from './folder-edits';
import { changeBy, type FormerChange, formerTexts } from './former-texts';
import { indexLine, isSubIndex } from './index-lines';
import { lockOf } from './locks';
import { relinker, resolverIn } from './relink';

export interface Returning {
  /** Its name in the folder when it was listed, and from now on. */
  formerName: string;
  name: string;
  text: string;
  /** The plan that took it away, if one did and the history still has it. */
  plan?: AppliedPlan;
}

/** Puts the notes' entries back where they stood. A note that the history cannot place gets a new line. */
export function relist(changes: ChangeSet, folder: MemoryFolder, notes: readonly Returning[]): void {
  const { catalogue, disk } = changes;
  const { home } = catalogue.machine;
  const pathOf = (name: string): string => disk.path.join(folder.folder, name);
  const fieldsOf = remembered(({ text }: Returning) => new MemoryDocument(maskSecrets(text)).fields);
  const archived = new Set(folder.topics.flatMap((note) => (note.archived ? note.name : [])));
  const files = linkablesOf(folder);
  const live = files.filter(({ name }) => !archived.has(name));
  const present = [...live, ...notes.map((note) => ({ name: note.name, title: fieldsOf(note).name }))];
  const earlier = [...live, ...notes.map((note) => ({ name: note.formerName, title: fieldsOf(note).name }))];
  // An earlier index also lists notes that are still in the archive, under the names that they had.
  const away = files
    .filter(({ name }) => archived.has(name))
    .map((file) => ({ ...file, name: file.name.slice(ARCHIVE_FOLDER.length + 1) }));
  const [isPresent, isAway] = [resolverIn(catalogue, folder, present), resolverIn(catalogue, folder, away)];
  const wasPresent = resolverIn(catalogue, folder, earlier);
  const moves = new Map(notes.map(({ formerName, name }) => [pathOf(formerName), pathOf(name)]));
  const relink = relinker({ disk, home, moves, notes: { folder: folder.folder, before: earlier, after: present } });
  const namedIn = (text: string, from: string, find = isPresent): (string | undefined)[] =>
    proseReferences(new MemoryDocument(text)).map((each) => find(each, from)?.name);

  const lists = [{ ...folder.index, name: INDEX_NAME }, ...folder.topics].filter(
    (file) => file.content && !archived.has(file.name) && !lockOf(catalogue, file),
  );
  const listed = new Set<string | undefined>();
  for (const { name: from, path, realPath, content } of lists) {
    const planned = groupBy(notes, ({ plan }) => plan);
    const isChanged = [...planned.keys()].some((plan) => plan?.steps.some((step) => step.path === realPath));
    if (from !== INDEX_NAME && !isChanged && !(planned.has(undefined) && isSubIndex(content?.text ?? ''))) continue;
    const versions = [content?.text ?? '', ...formerTexts(catalogue.store, realPath)];
    const putBack = ({ before, after }: FormerChange, some: readonly Returning[]): void => {
      const judge = (each: Reference) => (isPresent(each, from) ? 'live' : isAway(each, from) ? 'gone' : undefined);
      const wanted = new Set<string | undefined>(some.map(({ name }) => name));
      const returns = (each: Reference): boolean => wanted.has(isPresent(each, from)?.name);
      const listing = removeLinks(relink(before, path, path), judge);
      const former = { listing, without: after, returns, versions };
      changes.edit(path, (text) => returnEntries(text, former), { keepsDate: true });
    };
    for (const [plan, some] of planned) {
      const change = plan && changeBy(catalogue.store, plan, realPath);
      if (change && (from === INDEX_NAME || isSubIndex(change.before))) putBack(change, some);
    }
    // With no plan to ask, the newest version that still names a note tells.
    const now = new Set(namedIn(changes.text(path) ?? '', from));
    let unplaced = (planned.get(undefined) ?? []).filter(({ name }) => !now.has(name));
    for (let at = 1; at < versions.length && unplaced.length > 0; at++) {
      const [after = '', before = ''] = versions.slice(at - 1);
      const named = new Set(namedIn(before, from, wasPresent));
      const found = unplaced.filter(({ formerName }) => named.has(formerName));
      if (found.length > 0) putBack({ before, after }, found);
      unplaced = unplaced.filter(({ formerName }) => !named.has(formerName));
    }
    for (const name of namedIn(changes.text(path) ?? '', from)) listed.add(name);
  }

  // Without an index, Claude Code lists the notes by itself.
  if (!folder.index.content) return;
  for (const note of notes.filter(({ name }) => !listed.has(name))) {
    const step = note.plan?.steps.find(({ path }) => path === folder.index.realPath);
    const before = note.plan && (step ? changeBy(catalogue.store, note.plan, step.path)?.before : '');
    const wasUnlisted = before !== undefined && !namedIn(before, INDEX_NAME, wasPresent).includes(note.formerName);
    if (wasUnlisted) changes.note('planNote.wasUnlisted', { name: note.name });
    else
      addToIndex(changes, folder, [indexLine(note.name, fieldsOf(note), catalogue.secrets.get())], fieldsOf(note).type);
  }
  if (cutIndexText(changes.text(folder.index.path) ?? '', folder.index.agent).meter.cut)
    changes.note('planNote.indexStillFull', { path: folder.index.path });
}
