// What a model made of a note after reading the code. `lib/ask/check` gets the verdicts; this keeps them and says
// which still stand.
import * as z from 'zod';
import { type Content, perContent } from '../base/content';
import { shortHash } from '../base/hash';
import { supersededLines, uncorrectedBody } from '../document/corrections';
import { documentOf } from '../document/model';
import type { Project } from '../projects/project';
import type { MemoryFile } from '../projects/survey';
import { projectKey } from '../store/ids';
import { recordsIn } from '../store/records';
import type { Disk } from '../system/disk/disk';
import { citation, lineNow } from './citations';

export const VERDICT_STATES = ['outdated', 'holds'] as const;

const verdict = z.object({
  state: z.enum(VERDICT_STATES),
  note: citation,
  /** Its `file` is relative to the project. */
  code: citation.extend({ file: z.string() }),
  explanation: z.string(),
  /** What is true instead, in the note's language. It may be empty. */
  correction: z.string(),
});
export type Verdict = z.infer<typeof verdict>;

const check = z.object({
  path: z.string(),
  at: z.number(),
  /** The `noteVersion` that the model saw. */
  version: z.string(),
  verdicts: z.array(verdict),
});
export type Check = z.infer<typeof check>;
type CheckedFile = Pick<MemoryFile, 'path' | 'content'>;

const schema = z.object({ checks: z.array(check).default([]) });

export const VERDICTS = 'verdicts';

export const verdictRecord = recordsIn(VERDICTS, 1, schema);

export const verdictsOf = ({ path }: Pick<Project, 'path'>) => verdictRecord(projectKey(path));

/** Changes with a note's body, but not with a correction, so that correcting one verdict leaves the others. */
export const noteVersion = perContent((content) => shortHash(uncorrectedBody(documentOf(content))));

function standing(disk: Disk, project: string, content: Content, verdict: Verdict): Verdict[] {
  const code = disk.content(disk.path.join(project, verdict.code.file));
  const noteLine = lineNow(content, verdict.note);
  const codeLine = code && lineNow(code, verdict.code);
  if (!noteLine || !codeLine) return [];
  return [{ ...verdict, note: { ...verdict.note, line: noteLine }, code: { ...verdict.code, line: codeLine } }];
}

/**
 * A file's check, unless the file has changed since. It holds the verdicts that are not corrected and whose code is
 * unchanged, at their present lines. `lapsed` counts those whose code has changed.
 */
export function standingCheck(disk: Disk, project: string, checks: readonly Check[], { path, content }: CheckedFile) {
  const found = checks.find((each) => each.path === path);
  if (!found || !content || found.version !== noteVersion(content)) return undefined;
  const corrected = supersededLines(documentOf(content));
  const open = found.verdicts.filter(({ note }) => !corrected.has(lineNow(content, note) ?? 0));
  const verdicts = open.flatMap((each) => standing(disk, project, content, each));
  return { at: found.at, verdicts, lapsed: open.length - verdicts.length };
}
