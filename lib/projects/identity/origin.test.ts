import { expect, test } from 'vitest';
import { folderNameOf, idOfName } from './identity';
import { normalOrigin } from './origin';

test.each([
  'git@github.com:acme/shop.git',
  'github.com:acme/shop',
  'git@GitHub.com:/Acme/Shop.GIT/',
  'ssh://git@github.com/acme/shop.git',
  'ssh://git@ssh.github.com:443/acme/shop.git',
  'git+ssh://git@github.com:22/acme/shop',
  'git://github.com/acme/shop.git',
  'http://www.github.com/acme//shop/',
  'https://github.com/acme/shop/.git',
  'https://kim:hunter2@github.com:8443/acme/shop.git',
  'https://kim@example.com:p#a?s/s@w:ord@github.com/acme/shop.git',
  'https://github.com/acme/shop.git?access_token=hunter2#main',
  'https://github.com/%61cme/shop',
  'persistent-https::https://github.com/acme/shop',
])('%s is github.com/acme/shop', (address) => {
  expect(normalOrigin(address)).toBe('github.com/acme/shop');
});

test.each([
  ['git@ssh.dev.azure.com:v3/acme/web/shop', 'https://acme@dev.azure.com/acme/web/_git/shop'],
  ['acme@vs-ssh.visualstudio.com:v3/acme/web/shop', 'https://acme.visualstudio.com/DefaultCollection/web/_git/shop'],
  ['git@ssh.dev.azure.com:v3/acme/shop/shop', 'https://dev.azure.com/acme/_git/shop'],
  ['ssh://git@code.acme.kr:7999/web/shop.git', 'https://code.acme.kr/scm/web/shop.git'],
  ['git@[::1]:shop.git', 'ssh://[::1]:2222/shop'],
  ['git@nas:2024/shop.git', 'ssh://nas/~/2024/shop'],
  [`git@nas:${'가게'.normalize('NFD')}`, `https://nas/${encodeURIComponent('가게')}.git`],
])('%s is %s', (a, b) => {
  expect(normalOrigin(a)).toBeDefined();
  expect(normalOrigin(a)).toBe(normalOrigin(b));
});

test.each([
  '',
  '../shop',
  '/srv/a:b',
  'C:\\code\\shop',
  'file:///srv/shop',
  'https://host',
  'ext::run --token x %S',
  'https://host/shop?token=a@b/c',
])('%j is no network address', (address) => expect(normalOrigin(address)).toBeUndefined());

test('a folder name is readable, safe, and tells alike ids apart', () => {
  const ids = [
    'a.com/b-c/d',
    'a.com/b/c-d',
    'z.com/b/c-d',
    idOfName('../우리 가게'),
    idOfName('??'),
    'commit:0123456789abcdef',
  ];
  const names = ids.map(folderNameOf);
  expect(new Set(names).size).toBe(ids.length);
  expect(names.map((name) => name.replace(/-[\da-f]{8}$/, ''))).toEqual([
    'b-c-d',
    'b-c-d',
    'b-c-d',
    '우리-가게',
    'project',
    'repository-0123456789ab',
  ]);
});
