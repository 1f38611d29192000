import { fold } from '../base/fold';
import { remembered } from '../base/remembered';
import { type ImportWord, MAX_IMPORT_WORDS } from '../document/imports';
import type { Disk } from '../system/disk/disk';
import type { Explanation } from './types';

const TEXT_EXTENSIONS = new Set(
  `md txt text rst adoc tex json yml yaml toml xml csv ini cfg conf env properties lock log diff patch
  html htm css scss less js jsx mjs cjs ts tsx mts cts vue svelte astro py rb go rs java kt scala swift php
  c h cc cpp hpp cs lua dart r pl ex sh bash zsh ps1 bat sql graphql gql proto gradle make cmake`.split(/\s+/),
);

/** These types never load. They are listed so that a failed import can be told from a handle or a package name. */
const OTHER_EXTENSIONS = /\.(?:mdx|mdc|markdown|prisma|tf|jsonl|jsonc|ipynb|tsv|svg|png|jpe?g|pdf)$/i;

/** A path as a text writes it: absolute, from the home folder, or from `base`. */
export const pathFrom = ({ path }: Disk, home: string, base: string, written: string): string =>
  written.startsWith('~/') ? path.join(home, written.slice(2)) : path.resolve(base, written);

function extensionOf(disk: Disk, path: string): string {
  return disk.path.extname(path).slice(1).toLowerCase();
}

/** Whether a mention that leads nowhere was meant as an import, unlike `@dana` or `@types/node`. */
function looksLikeFile(disk: Disk, written: string): boolean {
  if (/^(?:\.{1,2}|~)\//.test(written) || /\.md(?![a-z0-9])/i.test(written)) return true;
  const hasExtension = TEXT_EXTENSIONS.has(extensionOf(disk, written)) || OTHER_EXTENSIONS.test(written);
  // `@scope/name.js` is as likely a package as a file.
  return hasExtension && !/^[\w-]+\/[\w-]+\.js$/.test(written);
}

/** Whether a path that leads nowhere is a bundler's alias, such as `@/ui/Button.tsx` or `@ui/Button.tsx`. */
function isAlias(disk: Disk, written: string, locate: (written: string) => string): boolean {
  const first = /^\/?[\w-]+(?=\/.*\.(?:[cm]?[jt]sx?|vue|svelte|s?css)$)/.exec(written)?.[0];
  return (
    first !== undefined && (first.startsWith('/') ? !/^\/(?:home|Users)$/.test(first) : !disk.exists(locate(first)))
  );
}

/** The words to look up. A look at the disk for each of very many takes seconds, so folders' listings sift the later ones. */
export function wordsToTry(disk: Disk, words: readonly ImportWord[], folder: string, home: string) {
  if (words.length <= MAX_IMPORT_WORDS) return words;
  const namesIn = remembered((parent: string): Set<string> | undefined =>
    mayExist(parent) && disk.isFolder(parent) ? new Set(disk.list(parent).map(fold)) : undefined,
  );
  const mayExist = (path: string): boolean => {
    const parent = disk.path.dirname(path);
    if (parent === path) return true;
    const names = namesIn(parent);
    // A folder may be open to us and still not be listed.
    return names !== undefined && (names.size === 0 || names.has(fold(disk.path.basename(path))));
  };
  return words.filter(({ path }, at) => at < MAX_IMPORT_WORDS || mayExist(pathFrom(disk, home, folder, path)));
}

/** Where a mention leads, with the fault that keeps it from loading. */
type Target = { path: string; fault?: Explanation };

/** Undefined if the mention was not meant as an import. */
export function importTarget(disk: Disk, mention: ImportWord, folder: string, home: string): Target | undefined {
  const locate = (written: string): string => pathFrom(disk, home, folder, written);
  if (mention.path === '') return undefined;
  const path = locate(mention.path);
  const { kind } = disk.locate(path);
  const values = { written: mention.written, path: mention.path };
  const fails = (reason: Explanation['reason'], more?: Explanation['values']) => ({
    path,
    fault: { reason, values: { ...values, ...more } },
  });

  if (kind !== 'file' && !looksLikeFile(disk, mention.path) && !(kind === 'folder' && mention.path.includes('/')))
    return undefined;
  if (kind === 'missing' && isAlias(disk, mention.path, locate)) return undefined;
  if (mention.fault) return fails(`import-${mention.fault}`);
  if (kind === 'missing') {
    const [, stem, suffix] = /^(.*\.[a-zA-Z0-9]{1,10})([^a-zA-Z0-9/.][^/]{0,40})$/.exec(mention.path) ?? [];
    if (stem && suffix && disk.isFile(locate(stem))) return fails('import-suffix', { path: stem, suffix });
    return fails(/[*?]/.test(mention.path) ? 'import-glob' : 'import-missing');
  }
  const extension = extensionOf(disk, path);
  return kind === 'file' && extension && !TEXT_EXTENSIONS.has(extension)
    ? fails('import-extension', { extension })
    : { path };
}
