import { percentDecoded } from '../../base/escape';
import { fold } from '../../base/fold';

/** Hosts whose addresses for ssh and for https differ by more than their scheme. */
const SPELLINGS: readonly [RegExp, string][] = [
  [/^(?:www|ssh|altssh)\./, ''],
  [/^vs-ssh\.visualstudio\.com\//, 'dev.azure.com/'],
  [/^([^./]+)\.visualstudio\.com\/(?:defaultcollection\/)?/, 'dev.azure.com/$1/'],
  [/^dev\.azure\.com\/v3\//, 'dev.azure.com/'],
  // Azure leaves the project out of an https address when the repository has the same name.
  [/^(dev\.azure\.com\/[^/]+)\/_git\/([^/]+)$/, '$1/$2/$2'],
  [/^(dev\.azure\.com\/.+)\/_git\//, '$1/'],
  // Bitbucket Data Center.
  [/^([^/]+)\/scm\/(?=[^/]+\/[^/]+$)/, '$1/'],
];

const SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const HOST_AND_PATH = /^(\[[\da-f:.]+\]|[\p{L}\p{N}_.-]+)(?::\d*(?=\/))?\/(.+)$/iu;

/** Whether git takes an address for a folder on this machine. */
export const isLocalAddress = (address: string): boolean =>
  /^(?:file:\/\/|[a-z]:[\\/])/i.test(address) || !/^[^/\\]+:/.test(address);

/**
 * One spelling for all the network addresses of a repository, such as `github.com/acme/shop`. It has no user,
 * password, token or port. `realHost` turns an alias for ssh into the host behind it.
 */
export function normalOrigin(written: string, realHost = (host: string): string => host): string | undefined {
  const address = written.trim().replace(/^[\w+-]+::(?=[a-z][a-z\d+.-]*:\/\/)/i, '');
  if (isLocalAddress(address) || /^[\w+-]+::/.test(address)) return undefined;
  const afterScheme = address.replace(SCHEME, '');
  // Here the `@` could end a password or be part of a token in the query. A wrong guess would keep part of a secret.
  if (/^[^/]*\/[^?#]*[?#].*@/s.test(afterScheme)) return undefined;
  const bare = afterScheme.replace(/^.*@/s, '');
  const asUrl = SCHEME.test(address) ? bare : bare.replace(/^(\[[^\]]*\]|[^:]*):/, '$1/');
  const [, host, path] = HOST_AND_PATH.exec(asUrl.replace(/[?#].*/s, '')) ?? [];
  if (!host || !path) return undefined;
  const names = fold(percentDecoded(path))
    .replace(/\/*(?:\.git)?\/*$/, '')
    .split('/')
    .filter((name) => name !== '' && name !== '~');
  if (names.length === 0) return undefined;
  const origin = [fold(/^(?:https?|git):\/\//i.test(address) ? host : realHost(host)), ...names].join('/');
  return SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), origin);
}
