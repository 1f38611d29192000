// From one folder's comparison to what is written here, what is sent, and what both sides then have in common.

import { firstNames } from '../base/first-names';
import type { Message } from '../i18n/message';
import { cutIndexText, INDEX_NAME } from '../loader/index-cut';
import type { Operation } from '../plans/plan';
import type { Environment } from '../store/environment';
import type { Disk } from '../system/disk/disk';
import { type Agreement, bothStamps, lastSeen, withFiles } from './agreements';
import { type Compared, localOf } from './compare-place';
import { type DatedText, datesText, mergeDates, remoteDatesOf } from './dates';
import { DATES_FILE, OWNER_FILE, type Owner } from './layout';
import { isStuck } from './local-files';
import { arrives, asSent, leaves, type Merged } from './merge-pairs';
import type { Listing, Named } from './pairs';
import { blobOf } from './repository';
import type { Conflict } from './state';

const MAX_NAMED = 8;

/** A file that travels, under its path on this machine. */
export interface Transfer {
  path: string;
  change: 'added' | 'changed' | 'moved' | 'removed';
  machine?: string;
}

const changeOf = ({ name, result }: Merged, before?: Named): Transfer['change'] =>
  !result ? 'removed' : !before ? 'added' : before.name === name ? 'changed' : 'moved';

const textIn = ({ textOf }: Compared, { text, result }: Merged): string | null =>
  text ?? (result && textOf(result)) ?? null;

function pathOf(disk: Disk, compared: Compared, file: Merged): string {
  const own = file.ours?.name === file.name ? localOf(compared, file)?.path : undefined;
  return own ?? disk.path.join(compared.place.folder, file.name);
}

const remotePathOf = ({ place, remote }: Compared, name: string): string =>
  remote.files.get(name)?.path ?? `${place.remote}/${name}`;

const machineOf = (compared: Compared, { theirs, base, name }: Merged): string =>
  compared.past.machineOf(remotePathOf(compared, theirs?.name ?? base?.name ?? name));

function operationsFor(environment: Environment, compared: Compared, file: Merged): Operation[] {
  const [local, path] = [localOf(compared, file), pathOf(environment.disk, compared, file)];
  const machine = machineOf(compared, file);
  const known = file.result ? remoteDatesOf(compared.dates, file.name, file.result, environment.now()) : undefined;
  const write = { path, expected: local?.content.hash ?? null, content: textIn(compared, file), machine, dates: known };
  if (!local || local.path === path) return [write];
  return [
    { ...write, expected: null, movedFrom: local.path },
    { path: local.path, expected: write.expected, content: null, machine },
  ];
}

function notesOnWaiting({ waiting, held }: Compared): Message[] {
  const names = waiting.flatMap((file) => (held.has(file) ? [] : (file.theirs?.name ?? file.name)));
  return names.length > 0 ? [{ id: 'sync.note.waits', values: { names: firstNames(names, MAX_NAMED) } }] : [];
}

function notesOn(disk: Disk, compared: Compared, file: Merged): Message[] {
  const path = pathOf(disk, compared, file);
  if (file.isKept) return [{ id: 'sync.note.kept', values: { path } }];
  const cut = file.name === INDEX_NAME && arrives(file) && cutIndexText(textIn(compared, file) ?? '').meter.cut;
  return cut ? [{ id: 'sync.note.overflow', values: { path, line: cut.lastLine } }] : [];
}

function conflictOf(compared: Compared, file: Merged): Conflict[] {
  const [local, { theirs, base, isConflict }] = [localOf(compared, file), file];
  if (!isConflict || !local || !theirs) return [];
  const { project, remote } = compared.place;
  const where = { path: local.path, project: project?.path, place: remote, name: base?.name ?? theirs.name };
  return [{ ...where, theirs: theirs.blob, base: base?.blob, machine: machineOf(compared, file) }];
}

/** The agreement with `texts` in place of what `files` were merged from. */
function agreedAfter(before: Agreement, files: readonly Merged[], texts: readonly Named[], seen: Listing): Agreement {
  const agreed = new Map(before.files);
  for (const file of files) if (file.base) agreed.delete(file.base.name);
  for (const { name, blob } of texts) agreed.set(name, blob);
  return withFiles(before, agreed, seen);
}

/** The local files once `incoming` are written. What could not be looked at, or waits for an answer, stays as noted. */
function seenAfter({ agreed, local, emptied }: Compared, incoming: readonly Merged[]): Listing {
  if (emptied.length > 0) return lastSeen(agreed);
  const seen = new Map([...lastSeen(agreed)].filter(([name]) => isStuck(local, name)));
  for (const [name, { blob }] of local.files) seen.set(name, blob);
  for (const { ours } of incoming) if (ours) seen.delete(ours.name);
  for (const { name, result } of incoming) if (result) seen.set(name, result);
  return seen;
}

/** Every text that the remote will have. */
function textsAfter(compared: Compared, free: readonly Merged[]): DatedText[] {
  const texts = new Map<string, DatedText>();
  for (const [name, { blob }] of compared.remote.files) texts.set(name, { name, blob });
  for (const { theirs } of free) if (theirs) texts.delete(theirs.name);
  for (const file of free) {
    const { name, result: blob, ours } = file;
    if (blob) texts.set(name, { name, blob, local: ours?.blob === blob ? localOf(compared, file) : undefined });
  }
  return [...texts.values()];
}

/** `wantedOwner` is what the remote is to say of whose the folder is. */
export function exchangeOf(environment: Environment, compared: Compared, wantedOwner: Owner) {
  const { disk, store, now } = environment;
  const { place, remote, files, held, emptied, revived } = compared;
  const open = files.filter((file) => !held.has(file));
  const free = open.filter(({ isConflict }) => !isConflict);
  const sendable = free.map(asSent);
  const [incoming, outgoing] = [free.filter(arrives), sendable.filter(leaves)];

  const changes = new Map<string, string | null>();
  for (const { theirs } of outgoing) if (theirs) changes.set(remotePathOf(compared, theirs.name), null);
  for (const file of outgoing) if (file.result) changes.set(remotePathOf(compared, file.name), textIn(compared, file));
  const { dates, marks } = mergeDates(store, compared.dates, textsAfter(compared, sendable), now());
  const text = datesText(dates);
  const datesBlob = blobOf(text);
  const owner = `${JSON.stringify(wantedOwner, null, 2)}\n`;
  if (remote.files.size + changes.size > 0 && emptied.length === 0) {
    if (datesBlob !== remote.dates?.blob) changes.set(`${place.remote}/${DATES_FILE}`, text);
    const isNew = !remote.owner || ((place.hasNewAlias || outgoing.length > 0) && blobOf(owner) !== remote.owner.blob);
    if (isNew) changes.set(`${place.remote}/${OWNER_FILE}`, owner);
  }

  const seen = seenAfter(compared, incoming);
  const theirTexts = free.flatMap(({ theirs }) => theirs ?? []);
  const results = sendable.flatMap(({ name, result }) => (result ? { name, blob: result } : []));
  const transfer = (file: Merged, before?: Named): Transfer => ({
    path: pathOf(disk, compared, file),
    change: changeOf(file, before),
  });
  const conflicts = open.flatMap((file) => conflictOf(compared, file));
  const staying = [...held.values(), ...compared.passedOver];
  const question = { folder: place.folder, count: emptied.length, revived, names: emptied.slice(0, MAX_NAMED) };
  return {
    place,
    operations: incoming.flatMap((file) => operationsFor(environment, compared, file)),
    received: incoming.map((file): Transfer => ({ ...transfer(file, file.ours), machine: machineOf(compared, file) })),
    sent: outgoing.map((file) => transfer(file, file.theirs)),
    /** By path in the remote. */
    changes,
    marks,
    conflicts,
    held: staying,
    /** Set where nothing travels until people answer. */
    emptied: emptied.length > 0 ? question : undefined,
    notes: [...free.flatMap((file) => notesOn(disk, compared, file)), ...notesOnWaiting(compared)],
    isJoined: compared.isJoined,
    /** Stands for the local files before they were read and the remote's new dates, if nothing is left open. */
    stamp: staying.length + emptied.length + conflicts.length === 0 ? bothStamps(compared.stamp, datesBlob) : undefined,
    /** What was agreed so far, and the names of the files that the plan changes. */
    before: compared.agreed,
    taken: incoming.flatMap(({ name, base }) => [name, base?.name ?? name]),
    /** What both sides have in common once the plan is applied, and once the push has gone through as well. */
    agreed: {
      // A move of theirs is agreed under its new name, and one of ours only once it has been sent.
      received: agreedAfter(compared.agreed, free, theirTexts, seen),
      sent: agreedAfter(compared.agreed, sendable, results, seen),
    },
  };
}
