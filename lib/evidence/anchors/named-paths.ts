import { remembered } from '../../base/remembered';
import { type Mention, mentionsOf } from '../../document/claims/mentions';
import { type PathReader, pathReader } from '../references/mounts';
import type { Repository } from '../references/repository';
import type { Source } from '../references/types';

/** Returns a function that gives the one present file or folder that a mention names. Of namesakes, that below `base` counts. */
export function pathFinder(repository: Repository, source: Source, home: string, base = '') {
  const { present } = repository;
  let read: PathReader | undefined;
  return remembered((mention: Mention): string | undefined => {
    read ??= pathReader(
      repository,
      mentionsOf(source.content).flatMap((each) => (each.kind === 'path' ? { source, mention: each } : [])),
      home,
    );
    const { exact, tail, isFolder } = read({ source, mention });
    const whole = exact.find((path) => present.has(path));
    const all = whole === undefined && tail ? present.endingIn(tail, isFolder) : [];
    const fitting = all.length > 1 ? all.filter((path) => path.startsWith(`${base}/`)) : all;
    return whole ?? (fitting.length === 1 ? fitting[0] : undefined);
  });
}
