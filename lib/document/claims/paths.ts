import { matchesOf } from '../../base/matches';
import { blank, isWithin, type Span } from '../code';
import type { Spotted } from './names';

const EXTENSION =
  /\.(?:[cm]?[jt]sx?|json[cl5]?|ya?ml|toml|ini|cfg|conf|env|mdx?|txt|rst|html?|s?css|less|vue|svelte|astro|py|rb|go|rs|java|kts?|swift|php|[ch]|cc|cpp|hpp|cs|lua|dart|exs?|sh|bash|zsh|ps1|bat|sql|prisma|graphql|proto|gradle|xml|tf|csv|service|plist|pem|ipynb)$/i;
const ANY_EXTENSION = /[^./]\.[a-z][a-z\d]{0,9}$/;
const PLAIN_FILE_NAME = /^(?:\.[a-z][\w.-]+|[A-Z][a-z]+file)$/;

/** Brackets and parentheses in pairs are part of a name, as in `app/(shop)/[id]/page.tsx`. */
const WORD = /(?:[\p{L}\p{M}\p{N}_.@~+/\\$%*{}<>-]|\[{1,2}[\w.-]{1,40}\]{1,2}(?![(\w])|\([\w.-]{1,40}\)(?=\/))+/gu;
const URL = /\b[a-z][a-z+]{1,20}:\/\/[^\s`)]+|(?<![\w.-])[\w.-]{1,60}@[\w.-]{1,100}:[^\s`]+/g;
const SPACED_PATH = /^[\p{L}\p{N}_.~-]*(?:\/[\p{L}\p{N}_.-]+(?: [\p{L}\p{N}_-]+){0,3})+\/[\p{L}\p{N}_.-]*$/u;
/** A document whose name has spaces. After `bin/` or `./`, the words are a command and its argument. */
const SPACED_DOCUMENT =
  /^(?!\.\/|(?:.*\/)?(?:bin|scripts?|tools?)\/)(?:[\p{L}\p{N}_.~-]+\/)+[\p{L}\p{N}_-]+(?: [\p{L}\p{N}_-]+){1,4}\.(?:md|txt|csv|pdf|docx|xlsx|pptx|hwpx?)$/u;
/** Anything longer is no path that a person wrote. */
export const MAX_PATH_LENGTH = 300;
/** Words with slashes are mostly prose, such as "and/or". */
const MAY_BE_FOLDER = /^[\w.-]+(?:\/[\w.-]+)*\/[\w-]*$/;
/** What is fixed of `src/jobs/*.ts` or `locales/{lang}/menu.json`. */
const FOLDER_OF_PATTERN = /^(?:[\w.][\w.-]*\/)+(?=[\w.-]*[*{<])/;
/** Go names a function by its package's path: `internal/till.Open`. */
const MEMBER_OF_PACKAGE = /\/[a-z\d_]+\.[A-Z][a-z]\w*$/;

export const hasExtension = (word: string): boolean => EXTENSION.test(word);

/** A line with its addresses blanked, so that offsets stay. */
export const withoutUrls = (line: string): string => (line.includes(':') ? line.replace(URL, blank) : line);

const PLACEHOLDER =
  /(?:^|[/_.-])(?:path\/to|foo|bar|baz|example|my|your|some|name|x{3}|yyyy|n{3})(?:[/_.-]|$)|\.{3}|(?:^|\/)(?:My|Your)[A-Z]|(?:Name|NAME|YYYY|[_-]N+)\b/;
/** What these hold is made by a build or an install, so it is often absent. */
const GENERATED =
  /(?:^|\/)(?:node_modules|dist|build|out|target|coverage|tmp|temp|logs?|vendor|generated|\.git|\.next|\.cache|\.?venv)\/|\.env(?:\.|$)|\.local\./;

/** In prose, `*src/a.ts*` and `_a.ts_` are emphasis. `*.ts` is a pattern, and `_app.ts` and `__init__` are names. */
const ITALIC = /^(\*|_{1,2})([^*_.][^*]*(?:\.\w*[^\W_]|\/))(?:\1[^\p{ASCII}]*\.?)$/u;

/** A word without the emphasis, full stop, Korean particle or Japanese sentence that clings to it. */
function trimmed(word: string, start: number, inCode: boolean): Span {
  const [, stars, inside] = (!inCode && ITALIC.exec(word)) || [];
  if (stars && inside) return trimmed(inside, start + stars.length, inCode);
  const lead = /^(?:[*<>]+|[^/]*[\p{sc=Hiragana}\p{sc=Han}](?=[\w.-]+(?:\/|\.[a-z])))/u.exec(word)?.[0].length ?? 0;
  const rest = word
    .slice(lead)
    .replace(/(\.[a-z\d]{1,10}|\/)[^\p{ASCII}]+[.*]*$/iu, '$1')
    .replace(/(?<!\/)\*+\.?$/, '')
    .replace(/\.+$/, '');
  const isEmphasis = word.startsWith('**') && !rest.startsWith('/') && !rest.startsWith('.');
  return /^[*<>]/.test(word) && !isEmphasis ? [start, start] : [start + lead, start + lead + rest.length];
}

function canBePath(word: string, inCode: boolean): boolean {
  if (/\$(?!lib\/)|[%*{}<>]|\/\/|^-|^@(?!\/)|^\\|\\$/.test(word) || !/\p{L}/u.test(word)) return false;
  if (EXTENSION.test(word)) return /[^./]\.\w+$/.test(word) || word.includes('/');
  if (MEMBER_OF_PACKAGE.test(word)) return false;
  if (word.includes('/')) return inCode || ANY_EXTENSION.test(word) || /^~\/|\/.*\/$/.test(word);
  return inCode && (ANY_EXTENSION.test(word) || PLAIN_FILE_NAME.test(word));
}

/** The words of a line that could be a file or folder. `code` holds the insides of its code spans. */
export function spotPaths(text: string, code: readonly Span[]): Spotted[] {
  const isSpaced = (words: string): boolean =>
    words.length <= MAX_PATH_LENGTH &&
    words.includes(' ') &&
    (SPACED_PATH.test(words) || SPACED_DOCUMENT.test(words)) &&
    !/\.\w+ | -/.test(words);
  const spaced = code.filter((span) => isSpaced(text.slice(...span)));
  const places: Spotted[] = spaced.map((place) => ({ place }));
  for (const { 0: word, index } of matchesOf(WORD, text)) {
    const followsCd = text.startsWith('cd ', index - 3) && /^[\w-]+$/.test(word);
    if (word.length > MAX_PATH_LENGTH || !(followsCd || /[./]|file$/.test(word))) continue;
    const inCode = isWithin(code, index);
    const place = trimmed(word, index, inCode);
    const isCall = text[place[1]] === '(' && !EXTENSION.test(word) && !word.includes('/');
    // A list such as `id/url/` goes on after its last slash, and what follows a port is a route.
    const isCut =
      (word.endsWith('/') && /[^\s\p{Pe}\p{Po}]/u.test(text.charAt(place[1])) && !inCode) ||
      /^:\d+\//.test(text.slice(index - 1, index + 7));
    if (isCall || isCut || isWithin(spaced, index)) continue;
    const written = text.slice(...place);
    // In a drawn tree, it lies under the folders above it.
    const folder = inCode && !/[├└]/.test(text) && !GENERATED.test(written) && FOLDER_OF_PATTERN.exec(written)?.[0];
    if (folder) places.push({ place: [place[0], place[0] + folder.length], isGuess: true });
    else if (canBePath(written, inCode)) places.push({ place });
    else if (inCode ? followsCd : MAY_BE_FOLDER.test(written) && /[A-Za-z]{2}/.test(written))
      places.push({ place, isGuess: true });
  }
  return places;
}

/** Whether a word is a local path by its looks alone. Routes, hosts, packages, branches and lists are none. */
export function isPlainlyPath(written: string): boolean {
  const [head = '', ...rest] = written.split('/');
  if (rest.length === 0 || head === '@' || head === '$lib' || PLACEHOLDER.test(written) || GENERATED.test(written))
    return false;
  const isHost = /^(?:[\w-]+\.)+[a-z]{2,}$/i.test(head);
  const isList =
    rest.slice(0, -1).some((part) => EXTENSION.test(part)) ||
    (/^[A-Z]\w+\.js$/.test(rest.at(-1) ?? '') && /^[A-Z]/.test(head));
  return !isHost && !isList && (EXTENSION.test(written) || written.endsWith('/'));
}

/** Whether a word is a file's name without a folder. Only code marks tell it from a library such as three.js. */
export const isBareFileName = (written: string): boolean =>
  !written.includes('/') && EXTENSION.test(written) && !PLACEHOLDER.test(written) && !GENERATED.test(written);
