import { BUILD } from '../../base/build';
import { isAside, isSource } from '../../base/file-roles';
import { addToGroup } from '../../base/group-by';
import { shortHash } from '../../base/hash';
import { remembered } from '../../base/remembered';
import { yieldToRequests } from '../../base/slices';
import { findWords } from '../references/word-search';
import { type Checkout, MAX_SETTINGS_BYTES, type PresentFile, readPresent } from '../repository/checkout';

const SETTINGS =
  /\.(?:tf|toml|ini|cfg|conf|properties|gradle|ya?ml)$|(?:^|\/)(?:\.env[\w.]*|Dockerfile[\w.]*|Makefile|(?:package|[\w.-]*(?:config|settings)[\w.]*)\.jsonc?)$/;
/** A file that is there to be copied and filled in has the defaults. */
const TO_FILL_IN = /\.(?:example|sample|template)(?=\.\w+$|$)/;
/** Where a large repository keeps its settings. */
const CONFIGURATION =
  /(?:conf|config|const|setting|default|option|limit)\w*(?:\/[^/]+|[^/]*)$|(?:^|\/)(?:\.?env|docker|compose|main|server|app|package\.json)[^/]*$/i;
/** Up to this many files, all are searched for a key that is only guessed. */
const FEW_FILES = 200;

/** A name that more files than this have is a common word, and no one thing. */
export const MAX_FILES_A_NAME = 25;

/** The words that one value's key may be. `names` stand in its line, and `guesses` are made from its prose. */
export interface Keys {
  /** The folder in which they are looked for, or '' for all. */
  base: string;
  names: string[];
  guesses: string[];
}

/** The outcome of one search, from which the next needs to read only the files that have changed. */
export interface KeySearch {
  build: string;
  /** As hashes, since a word can be a secret. */
  words: string[];
  /** Those that each version of a file has. */
  found: Record<string, string[]>;
}

function filesToSearch({ files }: Checkout, keys: readonly Keys[]): PresentFile[] {
  const code = [...files.values()].filter(
    ({ path }) =>
      (isSource(path) || SETTINGS.test(path)) && !isAside(path.replace(TO_FILL_IN, '')) && !/lock\.\w+$/.test(path),
  );
  if (code.length <= FEW_FILES) return code;
  const folders = [...new Set(keys.flatMap(({ base, names }) => (names.length > 0 ? base && `${base}/` : [])))];
  return code.filter(({ path }) => CONFIGURATION.test(path) || folders.some((folder) => path.startsWith(folder)));
}

/** Looks for keys in the present code and configuration. It gives the paths for each, and what to keep for next time. */
export async function searchKeys(checkout: Checkout, keys: readonly Keys[], last?: KeySearch) {
  const words = new Set(keys.flatMap(({ names, guesses }) => [...names, ...guesses]));
  const hashOfWord = remembered((word: string) => shortHash(word));
  const byHash = new Map([...words].map((word) => [hashOfWord(word), word]));
  const searched = new Set(last?.build === BUILD ? last.words : []);
  const known = [...byHash.keys()].every((hash) => searched.has(hash)) ? last : undefined;
  const search: KeySearch = { build: BUILD, words: [...byHash.keys()], found: {} };
  const wordsIn = (bytes: Buffer): string[] => {
    const found = new Set<string>();
    if (bytes.length <= MAX_SETTINGS_BYTES) findWords(bytes, words, (word) => found.add(word));
    return [...found].map(hashOfWord);
  };
  const read = async (file: PresentFile): Promise<void> => {
    search.found[file.version] = known?.found[file.version] ?? (await readPresent(checkout, file, wordsIn)) ?? [];
  };
  const files = words.size > 0 ? filesToSearch(checkout, keys) : [];
  for (const file of files) if (file.contentIn === 'disk') await read(file).then(yieldToRequests);
  await Promise.all(files.filter(({ contentIn }) => contentIn === 'git').map(read));
  const paths = new Map<string, string[]>();
  for (const { path, version } of files)
    for (const word of search.found[version]?.flatMap((hash) => byHash.get(hash) ?? []) ?? [])
      addToGroup(paths, word, path);
  return { paths, search };
}
