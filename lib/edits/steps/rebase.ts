import { escapeRegExp } from '../../base/escape';
import { applyEdits } from '../../document/edit/text-edits';
import { findImports } from '../../document/imports';
import { findReferences } from '../../document/model';
import type { Disk } from '../../system/disk/disk';
import { retarget } from './relink';

/** Rewrites the Markdown links in a file of the folder `from`. `targetFor` gets an absolute path, and gives the new target. */
export function withLinks(
  disk: Disk,
  text: string,
  from: string,
  targetFor: (path: string) => string | undefined,
): string {
  const edits = findReferences(text).flatMap((reference) => {
    const isRelative = reference.style === 'link' && !/^[~/]/.test(reference.target);
    const target = isRelative && targetFor(disk.path.resolve(from, reference.target));
    return target ? retarget(text, reference, target) : [];
  });
  return applyEdits(text, edits);
}

/** A text that moves from one folder to another, with its relative imports and links still leading where they did. */
export function rebased(disk: Disk, text: string, from: string, to: string): string {
  const targetFor = (path: string): string | undefined => (disk.exists(path) ? disk.relative(to, path) : undefined);
  let result = withLinks(disk, text, from, targetFor);
  for (const { written, path, fault } of findImports(result, 0)) {
    const target = !fault && path && !/^[~/]/.test(path) && targetFor(disk.path.resolve(from, path));
    if (!target) continue;
    const [old, next] = [path, target.startsWith('../') ? target : `./${target}`].map((each) =>
      each.replaceAll(' ', '\\ '),
    );
    result = result.replace(
      new RegExp(`(?<=@)${escapeRegExp(written)}(?![\\w/.-])`, 'g'),
      () => next + written.slice(old?.length),
    );
  }
  return result;
}
