import fs from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { open } from '@/e2e/support/scratch';
import { renameFile } from '../system/files';

const COLOURS = {
  file: 'colours.json',
  format: 3,
  schema: z.object({ colours: z.array(z.string()).default([]) }),
  migrations: { 1: ({ color }) => ({ colour: color }), 2: ({ colour }) => ({ colours: [colour] }) },
};
const failure = (code: string) => Object.assign(new Error(code), { code });

afterEach(() => {
  vi.restoreAllMocks();
});

test.each([{ format: 1, color: 'red' }, { color: 'red' }, { format: 2, colour: 'red' }])(
  '%j is migrated when read, and rewritten only by a change',
  async (json) => {
    const { workspace, read } = open({ files: { 'data/colours.json': { json } } });
    expect(workspace.store.read(COLOURS)).toEqual({ colours: ['red'] });
    expect(JSON.parse(read('data/colours.json'))).toEqual(json);
    await workspace.store.change(COLOURS, ({ colours }) => ({ colours: [...colours, 'blue'] }));
    expect(JSON.parse(read('data/colours.json'))).toEqual({ format: 3, colours: ['red', 'blue'] });
  },
);

test.each(['', '[]', '7', '{"format":0}', '{"format":"x"}', '{"format":3,"colours":["r'])(
  'the record %j is reported as damaged, and left',
  async (text) => {
    const { workspace, read } = open({ files: { 'data/colours.json': text } });
    await expect(workspace.store.change(COLOURS, (same) => same)).rejects.toMatchObject({ id: 'error.badRecord' });
    expect(read('data/colours.json')).toBe(text);
  },
);

test('a write that runs out of room is refused, and leaves the old record and nothing else', async () => {
  const { workspace, dataDir } = open();
  await workspace.store.change(COLOURS, () => ({ colours: ['red'] }));
  vi.spyOn(fs.promises, 'writeFile').mockImplementation(async (file, text) => {
    fs.writeFileSync(String(file), String(text).slice(0, 9));
    throw failure('ENOSPC');
  });
  await expect(workspace.store.change(COLOURS, () => ({ colours: [] }))).rejects.toMatchObject({ status: 507 });
  expect(workspace.store.inspect(COLOURS)).toEqual({ value: { colours: ['red'] } });
  expect(fs.readdirSync(dataDir)).toEqual(['colours.json']);
});

test('a lock that cannot be made is refused at the first try', async () => {
  const { workspace } = open({ files: { data: 'a file in the folder’s place' } });
  await expect(workspace.store.withWriteLock(() => 1)).rejects.toMatchObject({ id: 'plan.failed.other' });
});

test('a passing EPERM is waited out on Windows, and only there', () => {
  const { at, read } = open({ files: { a: 'text' } });
  const rename = vi.spyOn(fs, 'renameSync');
  for (let count = 0; count < 3; count++)
    rename.mockImplementationOnce(() => {
      throw failure('EPERM');
    });
  expect(() => renameFile(at('a'), at('b'), 'linux')).toThrow('EPERM');
  renameFile(at('a'), at('b'), 'win32');
  expect(read('b')).toBe('text');
});
