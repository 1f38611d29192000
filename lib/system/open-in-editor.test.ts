import fs from 'node:fs';
import { expect, test } from 'vitest';
import { hostWith } from '../../e2e/support/host';
import { scratch } from '../../e2e/support/scratch';
import { editorCommand } from './editor/editor-command';
import { openInEditor } from './open-in-editor';

test('a terminal editor starts at home with the user’s environment, and a second opening leaves it running', async () => {
  const script = '#!/bin/sh\necho "$PWD|$NODE_ENV|$*" > seen\nwhile [ -e seen ]; do sleep 0.05; done\n: > ../ended\n';
  const { at, home, cwd, read } = scratch({ files: { 'tools/vim': script } });
  fs.chmodSync(at('tools/vim'), 0o755);
  const host = { platform: process.platform, home, env: { PATH: `${at('tools')}:/bin`, LAUNCH_EDITOR: 'vim' } };
  const target = { file: at('app/CLAUDE.md'), line: 3, project: cwd };
  await openInEditor(host, target);
  await expect.poll(() => read('home/seen')).toBe(`${home}||+call cursor(3, 1) ${target.file}\n`);
  await expect(openInEditor(host, target)).rejects.toMatchObject({ id: 'programs.editorBusy' });
  fs.rmSync(at('home/seen'));
  await expect.poll(() => fs.existsSync(at('ended'))).toBe(true);
});

test('on Windows, an editor’s script goes through the system’s shell, and not the checkout’s', async () => {
  const files = ['C:\\app\\cmd.exe', 'C:\\app\\code.cmd', 'C:\\Code\\code.cmd', 'C:\\Windows\\cmd.exe'];
  const host = hostWith('win32', { Path: 'C:\\app;C:\\Code;C:\\Windows', LAUNCH_EDITOR: 'code' }, files);
  const open = (file: string) => editorCommand(host, { file, line: 3, project: 'C:\\app' });
  const { program, args } = await open('C:\\app\\CLAUDE.md');
  expect(program).toBe('C:\\Windows\\cmd.exe');
  expect(args.at(-1)).toMatch(/C:\\Code\\code\.cmd.*C:\\app\\CLAUDE\.md:3:1/);
  await expect(open('C:\\app\\%PATH%.md')).rejects.toMatchObject({ id: 'programs.editorFailed' });
});
