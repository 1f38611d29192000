// Which links and imports lead nowhere after a plan, or to another text than before.

import { distinctBy, groupBy } from '../../base/group-by';
import { documentOf } from '../../document/model';
import type { Reference } from '../../document/references';
import { pathFrom } from '../../loader/import-target';
import type { Entry } from '../../loader/types';
import type { Disk } from '../../system/disk/disk';
import type { Comparison, Side, Sides } from './sides';

/** A link, a file's name or an import, in the file `from`. */
export interface Pointer {
  style: Reference['style'] | 'import';
  from: Entry;
  line: number;
  target: string;
  /** The real path that it leads to, if any. */
  to?: string;
  /** For an import: the file that it asks for, with the reason why that loads or not. A mere `@word` has none. */
  imported?: Entry;
}

/** These files were found, and are left out for a reason that the import cannot help. */
const FOUND: readonly Entry['reason'][] = ['duplicate', 'empty', 'excluded'];

function importsIn({ context }: Side): Pointer[] {
  const entries = context?.entries ?? [];
  const asked = new Map(entries.map((entry) => [`${entry.importer?.path}\0${entry.importer?.written}`, entry]));
  return entries.flatMap((from) =>
    (from.lines && from.content ? documentOf(from.content).imports : []).map(({ written, line }): Pointer => {
      const imported = asked.get(`${from.path}\0${written}`);
      const isFound = imported && (imported.lines !== undefined || FOUND.includes(imported.reason));
      return { style: 'import', from, line, target: written, to: isFound ? imported.realPath : undefined, imported };
    }),
  );
}

function linksIn({ context, folders, files }: Side, disk: Disk, { home, touched }: Comparison): Pointer[] {
  /** A link between two files that the plan leaves alone cannot change, so the disk is not asked about it. */
  const onDisk = (from: Entry, { style, target }: Pick<Reference, 'style' | 'target'>): string | undefined => {
    if (style === 'wikilink') return undefined;
    const own = [from.path, from.realPath].map((path) => disk.path.dirname(path));
    const bases = style === 'link' || !context ? own : [...own, context.cwd];
    const places = [...new Set(bases)].map((base) => pathFrom(disk, home, base, target));
    const place = places.find(
      (each) =>
        (touched.has(from.realPath) || touched.has(each) || (style === 'link' && touched.has(disk.realPath(each)))) &&
        disk.exists(each),
    );
    return place && disk.realPath(place);
  };
  const inFolders = folders.flatMap(({ index, topics, links }) => {
    const all = new Map([index, ...topics].map((file) => [file.path, file]));
    const notePaths = new Set(topics.map((note) => note.realPath));
    const archived = new Set(topics.filter((note) => note.archived).map((note) => note.path));
    return links.flatMap(({ style, target, line, ...link }): Pointer[] => {
      const from = all.get(link.from);
      if (!from || (archived.has(from.path) && !touched.has(from.realPath))) return [];
      const [meant, isName] = [all.get(link.to ?? ''), style === 'code' || style === 'bare'];
      // Claude knows its index by name, wherever that is said.
      if (isName && meant === index) return [];
      const to = meant?.realPath ?? onDisk(from, { style, target });
      // A note's name that the folder does not take for the note means the project's file.
      return isName && !meant && notePaths.has(to ?? '') ? [] : [{ style, from, line, target, to }];
    });
  });
  const inInstructions = files.flatMap((from) =>
    (from.layer !== 'auto' && from.content ? documentOf(from.content).references : []).map(
      ({ style, target, line }): Pointer => ({ style, from, line, target, to: onDisk(from, { style, target }) }),
    ),
  );
  return [...inFolders, ...inInstructions];
}

/** The pointers that work before a plan and not after it, and the links and imports that it writes dead. */
export function brokenPointers(all: readonly Sides[], comparison: Comparison): Pointer[] {
  const { disks, touched, placeAfter } = comparison;
  const pointersIn = (when: 'before' | 'after'): Pointer[] =>
    all.flatMap((sides) => [...importsIn(sides[when]), ...linksIn(sides[when], disks[when], comparison)]);
  const nameOf = ({ style, target }: Pointer): string => `${style === 'import' ? '@' : ''}\0${target}`;
  const old = pointersIn('before');
  const inPlace = groupBy(old, (each) => `${placeAfter(each.from.realPath)}\0${nameOf(each)}`);
  // Text can move from any of the plan's files to another.
  const inWritten = old.filter(({ from }) => touched.has(from.realPath));
  const inPlan = groupBy(inWritten, nameOf);
  const hashAt = (disk: Disk, path: string): string => {
    const content = disk.read(path);
    return typeof content === 'string' ? content : content.hash;
  };
  const isSameText = (was: string, now: string): boolean =>
    placeAfter(was) === now || hashAt(disks.before, was) === hashAt(disks.after, now);

  const broken = pointersIn('after').filter((pointer) => {
    const { from, to, style } = pointer;
    const isWritten = touched.has(from.realPath);
    const own = inPlace.get(`${from.realPath}\0${nameOf(pointer)}`);
    const earlier = own ?? (isWritten ? inPlan.get(nameOf(pointer)) : undefined);
    if (to) return !isWritten && own !== undefined && own.every((each) => each.to && !isSameText(each.to, to));
    // A name or a wikilink that leads nowhere is normal, unless it used to lead somewhere.
    if (!earlier) return isWritten && (style === 'link' || pointer.imported !== undefined);
    return style === 'import' ? earlier.some((each) => each.to) : earlier.every((each) => each.to);
  });
  const keyOf = ({ from, line, target }: Pointer): string => `${from.realPath}\0${line}\0${target}`;
  // The name in an import is found as a bare name too, and the import comes first.
  return distinctBy(broken, keyOf);
}
