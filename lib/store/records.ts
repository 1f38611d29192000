import fs from 'node:fs';
import path from 'node:path';
import type * as z from 'zod';
import { fieldOf } from '../base/bad-input';
import { isRecord } from '../base/is-record';
import { Refusal } from '../base/refusal';
import { Disk } from '../system/disk/disk';
import { nodeVolume } from '../system/disk/node-volume';
import { writeWhole } from '../system/files';
import { withLock } from './lock';

const MAX_RECORD_BYTES = 256 * 1024 * 1024;

type Fields = Record<string, unknown>;

/** A JSON file in the data folder. On disk it also has a `format` key. */
export interface RecordType<T> {
  /** Relative to the data folder. */
  file: string;
  format: number;
  /** Parsing `{}` gives the value before anything is stored, so every key needs a default. */
  schema: z.ZodType<T>;
  /**
   * For each earlier format, the step to the next: `{ 1: (old) => fieldsOfFormat2 }`. A record is migrated whenever it
   * is read, and its file changes only with the next write. A new optional key needs no new format.
   */
  migrations?: Readonly<Record<number, (fields: Fields) => Fields>>;
}

/** For records of one kind that lie in a folder: gives the one with an id. */
export const recordsIn =
  <T>(folder: string, format: number, schema: z.ZodType<T>) =>
  (id: string): RecordType<T> => ({ file: `${folder}/${id}.json`, format, schema });

function migrate(type: RecordType<unknown>, format: number, fields: Fields): Fields {
  if (format === type.format) return fields;
  const step = type.migrations?.[format];
  if (!step) throw new Error(`Unknown format: ${JSON.stringify(format)}`);
  return migrate(type, format + 1, step(fields));
}

/** Makes a folder in the data folder, closed to other users, and returns its path. */
export function dataFolder(dataDir: string, ...names: string[]): string {
  const folder = path.join(dataDir, ...names);
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}

/** A record, with its fault if it is damaged or from a newer release. Then the value is the default one. */
export type Inspected<T> = { value: T; fault?: Refusal };

export function inspectRecord<T>(dataDir: string, type: RecordType<T>, disk = new Disk(nodeVolume)): Inspected<T> {
  const file = path.join(dataDir, type.file);
  const content = disk.read(file, MAX_RECORD_BYTES);
  const empty = type.schema.parse({});
  if (content === 'missing') return { value: empty };
  const faulty = (problem: 'unreadable' | 'json' | 'field', field = '') => ({
    value: empty,
    fault: new Refusal(409, 'error.badRecord', { path: file, problem, field }),
  });
  if (typeof content === 'string') return faulty('unreadable');
  try {
    const json: unknown = JSON.parse(content.text.replace(/^\uFEFF/, ''));
    if (!isRecord(json)) return faulty('json');
    // A record that someone wrote by hand may name no format.
    const { format: written = 1, ...fields } = json;
    const format = Number(written);
    if (format > type.format) return { value: empty, fault: new Refusal(409, 'error.newerRecord', { path: file }) };
    const result = type.schema.safeParse(migrate(type, format, fields));
    return result.success ? { value: result.data } : faulty('field', result.error.issues.map(fieldOf)[0]);
  } catch (error) {
    return error instanceof SyntaxError ? faulty('json') : faulty('field', 'format');
  }
}

/** A record as it is on disk now. A faulty one is refused, for where a guess could undo what others have written. */
export function readWhole<T>(dataDir: string, type: RecordType<T>): T {
  const { value, fault } = inspectRecord(dataDir, type);
  if (fault) throw fault;
  return value;
}

/**
 * Changes a record under a lock, so that the CLI and a dashboard can both write. A faulty record is never
 * overwritten. Returns the file's path, for `Store.touched`.
 */
export async function updateRecord<T>(dataDir: string, type: RecordType<T>, change: (value: T) => T): Promise<string> {
  const file = path.join(dataDir, type.file);
  return withLock(file, async (lock) => {
    const next = type.schema.parse(change(readWhole(dataDir, type)));
    await writeWhole(file, `${JSON.stringify({ format: type.format, ...next }, null, 2)}\n`, lock.assertHeld);
    return file;
  });
}
