import { expect, test } from 'vitest';
import { distinctNames } from './distinct-names';

test.each([
  ['/w/api /w/web', ['api', 'web']],
  ['/w/a/api /w/b/api /w/web', ['api (a)', 'api (b)', 'web']],
  ['/w/a/packages/api /w/b/packages/api', ['api (a)', 'api (b)']],
  ['C:\\가\\api C:\\나\\api', ['api (가)', 'api (나)']],
  ['/a/x/api /a/y/api /b/x/api', ['api (/a/x)', 'api (y)', 'api (b)']],
  ['/api /w/api', ['api (/)', 'api (w)']],
])('%s are told apart', (paths, names) => {
  const all = paths.split(' ').map((path) => ({ path, name: path.split(/[\\/]/).at(-1) }));
  expect([...distinctNames(all).values()]).toEqual(names);
});
