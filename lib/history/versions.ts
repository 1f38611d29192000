import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { Content } from '../base/content';
import { groupBy } from '../base/group-by';
import { shortHash } from '../base/hash';
import { type RecordType, recordsIn } from '../store/records';
import type { Store } from '../store/store';

export const VERSIONS = 'history';

/** The dates of a text. They pass on when it is moved, relinked or brought back. */
export const textDatesSchema = z.object({
  /** Missing on a text whose making the history did not see. */
  changedAt: z.number().optional(),
  /** The file's mtime when the text was first seen. */
  mtime: z.number().optional(),
  /** The last "still true" mark. */
  confirmedAt: z.number().optional(),
});
export type TextDates = z.infer<typeof textDatesSchema>;

/** The conversation that wrote a version, as its hook told. */
export const writerSchema = z.object({
  conversation: z.string(),
  transcript: z.string().optional(),
  toolUse: z.string().optional(),
});
export type Writer = z.infer<typeof writerSchema>;

const inbox = z.object({
  id: z.string(),
  /** Set where the text is git's own. It is then news only if a transcript shows that Claude wrote it. */
  git: z.boolean().optional(),
  /** How many hunks the change has, and by their number: `kept`, or the plan that rejected it. */
  hunks: z.number().optional(),
  decided: z.record(z.string(), z.string()).optional(),
});

const version = textDatesSchema.extend({
  at: z.number(),
  /** Null where the file was removed. */
  hash: z.string().nullable(),
  /** `first`: the file was there when the history first looked. */
  by: z.enum(['first', 'outside', 'plan']),
  plan: z.string().optional(),
  mode: z.number().optional(),
  /** Set where the file was a link, to its target. `hash` is then the target's text. */
  link: z.string().optional(),
  /** For an index: what counts toward its limits, as a project's own index is counted. */
  index: z.object({ lines: z.number(), length: z.number() }).optional(),
  purged: z.boolean().optional(),
  writer: writerSchema.optional(),
  /** The other machine that a sync brought it from. */
  machine: z.string().optional(),
  /** Set on a change that came to the inbox. */
  inbox: inbox.optional(),
});
export type Version = z.infer<typeof version>;

const schema = z.object({
  folder: z.string().default(''),
  /** When the history first looked into the folder. */
  since: z.number().optional(),
  /** Oldest version first. `projects` are those that the file was seen in. */
  files: z.array(z.object({ name: z.string(), projects: z.array(z.string()), versions: z.array(version) })).default([]),
});
export type FolderHistory = z.infer<typeof schema>;

export interface FileHistory {
  /** With every link followed. */
  path: string;
  projects: string[];
  versions: Version[];
}

export const historyRecord = recordsIn(VERSIONS, 1, schema);

/** There is one record a folder, so that a change rewrites little and concerns few projects. */
export const historyRecordOf = (folder: string): RecordType<FolderHistory> => historyRecord(shortHash(folder));

function filesIn(store: Store, folder: string): Map<string, FileHistory> {
  return store.disk.memo(`history\0${folder}`, () => {
    const { files } = store.read(historyRecordOf(folder));
    const histories = files.map(({ name, ...rest }) => ({ path: store.disk.child(folder, name), ...rest }));
    return new Map(histories.map((history) => [history.path, history]));
  });
}

export function historyOf(store: Store, realPath: string): FileHistory | undefined {
  return filesIn(store, path.dirname(realPath)).get(realPath);
}

export const lastVersionOf = (store: Store, realPath: string): Version | undefined =>
  historyOf(store, realPath)?.versions.at(-1);

/** Every file that the history knows, deleted ones too. */
export function allHistories(store: Store): FileHistory[] {
  return store.ids(VERSIONS).flatMap((id) => {
    const { folder } = store.read(historyRecord(id));
    return folder ? [...filesIn(store, folder).values()] : [];
  });
}

/** Rewrites the versions of some files. The caller holds the write lock. */
export async function changeVersions(
  store: Store,
  realPaths: readonly string[],
  change: (versions: Version[], realPath: string) => Version[],
): Promise<void> {
  for (const [folder, some] of groupBy(realPaths, (each) => path.dirname(each)))
    await store.change(historyRecordOf(folder), (history) => {
      const names = new Set(some.map((each) => path.basename(each)));
      for (const file of history.files.filter(({ name }) => names.has(name)))
        file.versions = change(file.versions, store.disk.child(folder, file.name));
      return history;
    });
}

export function datesIn({ changedAt, mtime, confirmedAt }: TextDates): TextDates {
  return { changedAt, mtime, confirmedAt };
}

/** A shared file's record changes with each project that is seen to use it, which concerns no date. */
function versionsIn(store: Store, folder: string): Map<string, Version[]> {
  const read = (): Map<string, Version[]> =>
    new Map([...filesIn(store, folder)].map(([file, { versions }]) => [file, versions]));
  return store.disk.memo(`versions\0${folder}`, read, isDeepStrictEqual);
}

/** What the history knows of a file's present text. One that it has yet to record changed when the file did. */
export function textDates(
  store: Store,
  { realPath, content }: { realPath: string; content?: Pick<Content, 'hash' | 'mtimeMs'> },
): TextDates | undefined {
  const versions = content && versionsIn(store, path.dirname(realPath)).get(realPath);
  if (!versions) return undefined;
  return versions.findLast(({ hash }) => hash === content.hash) ?? { changedAt: content.mtimeMs };
}
