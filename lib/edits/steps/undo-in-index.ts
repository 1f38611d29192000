import path from 'node:path';
import { mergeIndex } from '../../document/diff/merge-index';
import { linesOf } from '../../document/edit/text-edits';
import type { FileStep } from '../../history/applied-plans';
import { INDEX_NAME } from '../../loader/index-cut';
import { storedText } from '../../store/objects';
import type { Disk } from '../../system/disk/disk';
import { isSubIndex } from './index-lines';

/**
 * An index or a sub-index that has changed since a step, with only that step taken back. Undefined for any other file,
 * and where that would touch a later change.
 */
export function undoneInIndex(disk: Disk, dataDir: string, step: FileStep): { text: string; hash: string } | undefined {
  const [theirs, base] = [step.before, step.after].map((hash) => storedText(dataDir, hash));
  const present = disk.read(step.path);
  if (typeof theirs !== 'string' || typeof base !== 'string' || typeof present === 'string') return undefined;
  const isList = path.basename(step.path) === INDEX_NAME || isSubIndex(theirs);
  if (!isList || step.link || step.machine || present.encoding !== 'utf-8') return undefined;
  const { text, isClean } = mergeIndex({ base, ours: present.text, theirs });
  const [left, merged] = [new Set(linesOf(base)), new Set(linesOf(text))];
  const isWhole = [present.text, theirs].flatMap(linesOf).every((line) => left.has(line) || merged.has(line));
  return isClean && isWhole ? { text, hash: present.hash } : undefined;
}
