import { findConflicts, isWhole, numberedOriginalOf, originalOf } from '../../document/leftovers';
import { documentOf } from '../../document/model';
import { fieldsOf } from '../../document/parse';
import { startOf } from '../places';
import { locationAt } from '../quote';
import type { Hit, ProjectFacts, Rule, TextFile } from '../rule';

/** `original` is the file that a copy belongs to. `canMerge`: both sides are there to be set next to each other. */
interface Data {
  kind: 'markers' | 'copy';
  original?: string;
  canMerge: boolean;
}

function markersIn(file: TextFile): Hit<Data>[] {
  return findConflicts(documentOf(file.content)).map((conflict) => ({
    ...locationAt(file, conflict.first.number),
    about: file.content.hash,
    message: { id: 'rules.merge-leftover.markers' },
    data: { kind: 'markers', canMerge: isWhole(conflict) },
  }));
}

/** Copies are looked for in the memory folders, and beside every instruction file. */
function copiesIn({ disk, texts }: ProjectFacts): Hit<Data>[] {
  const { basename, dirname, join } = disk.path;
  const byPath = new Map(texts.map((file) => [file.path.normalize('NFC'), file]));
  const folders = new Set(texts.flatMap(({ path, role }) => (role === 'topic' ? [] : dirname(path))));
  const beside = [...folders].flatMap((folder) => disk.list(folder).map((name) => join(folder, name)));
  return [...new Set([...texts.map(({ path }) => path), ...beside])].flatMap((path) => {
    const own = basename(path);
    const marked = originalOf(own);
    const name = marked ?? numberedOriginalOf(own);
    if (!name) return [];
    const wanted = join(dirname(path), name);
    const [copy, original] = [path, wanted].map((each) => byPath.get(each.normalize('NFC')));
    const titles = [copy, original].map((file) => file && fieldsOf(file.content).name);
    const isNumberedCopy = original && (original.role !== 'topic' || (titles[0] && titles[0] === titles[1]));
    if (marked ? !copy && !original : !isNumberedCopy) return [];
    return {
      ...(copy ? startOf(copy) : { path }),
      key: '',
      message: { id: 'rules.merge-leftover.copy', values: { name } },
      data: { kind: 'copy', original: original?.path ?? wanted, canMerge: copy?.role === 'topic' && Boolean(original) },
    };
  });
}

export const mergeLeftover: Rule<Data> = {
  level: 'error',
  offers: ({ kind, canMerge }) => {
    if (kind === 'markers') return canMerge ? ['merge-sides', 'edit'] : ['edit'];
    return canMerge ? ['merge-notes', 'archive'] : ['archive'];
  },

  find: (facts) => [...facts.texts.flatMap(markersIn), ...copiesIn(facts)],
};
