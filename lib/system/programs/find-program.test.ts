import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { hostWith } from '../../../e2e/support/host';
import { browserCommand } from '../open-in-browser';
import { Programs } from './find-program';

describe('on Linux', () => {
  const files = ['/work/app/.git', '/work/app/bin/git', '/work/other/.git', '/work/other/node_modules/.bin/git'];
  const find = (PATH: string, folder = '/work/app/packages/web', links = {}) =>
    new Programs(hostWith('linux', { PATH }, [...files, '/usr/bin/git', '/opt/git'], links), [folder]).find('git');

  test.each(['./bin', 'bin', '', '/work/app/bin', '/work/other/node_modules/.bin'])('%j is passed over', (entry) => {
    expect(find(`${entry}:/usr/bin`)).toBe('/usr/bin/git');
    expect(find(entry)).toBeUndefined();
  });

  test('a link into the checkout is passed over', () => {
    expect(find('/opt:/usr/bin', '/work/app', { '/opt/git': '/work/app/bin/git' })).toBe('/usr/bin/git');
  });

  test('a home that is a repository still supplies programs', () => {
    const host = hostWith('linux', { PATH: '/home/me/bin' }, ['/home/me/.git', '/home/me/bin/git']);
    expect(new Programs(host, ['/home/me', '/home/me/notes']).find('git')).toBe('/home/me/bin/git');
  });
});

describe('on Windows', () => {
  const git = 'C:\\Program Files\\Git\\cmd\\git.exe';
  const Path = `.;\\work\\app;c:\\WORK\\app;"${path.win32.dirname(git)}";C:\\Windows`;
  const host = hostWith('win32', { Path }, ['C:\\work\\app\\git.exe', git, 'C:\\Windows\\rundll32.exe']);

  test('a cloned git.exe is not found, by us or by the programs that we start', () => {
    const programs = new Programs(host, ['C:\\work\\app']);
    expect(programs.find('git')).toBe(git);
    expect(programs.env).toEqual({
      Path: 'C:\\Program Files\\Git\\cmd;C:\\Windows',
      NoDefaultCurrentDirectoryInExePath: '1',
    });
  });

  test('the browser is opened by an absolute path, without a shell', () => {
    expect(browserCommand(host, 'http://127.0.0.1:1/?a&b', 'C:\\work\\app')).toMatchObject({
      program: 'C:\\Windows\\rundll32.exe',
      args: ['url.dll,FileProtocolHandler', 'http://127.0.0.1:1/?a&b'],
    });
  });
});
