// Constants, defaults and ports. A value is only ever compared with what its key has.
import { posix } from 'node:path';
import { isLowerBound } from '../../document/claims/value-stance';
import type { StatedValue } from '../../document/claims/values';
import { EVERY_LANGUAGE } from '../../document/lexicon/language';
import { type Anchor, type Reading, type Subject, stemsOf } from './anchor';
import { type Binding, readBindings } from './bindings';
import { type Keys, MAX_FILES_A_NAME } from './key-search';
import { numberIn, spelledLike } from './numbers';

/** A line may give in seconds, minutes, hours, days, megabytes or percent what the code has in another unit. */
const SCALES = [1, 1000, 60, 60_000, 3600, 3_600_000, 86_400, 86_400_000, 1024, 1024 ** 2, 0.01];

const CONSTANT = String.raw`(?<![\w/-])(?:_*[A-Z][A-Z\d]*(?:_[A-Z\d]+)+|[A-Z]{3,}(?=\x60|=))(?![\w/(]|\.[a-z]{1,4}\b)`;
const VARIABLE = String.raw`(?<![\w/-])_*[A-Za-z][a-z\d]+(?:[A-Z][a-z\d]*|_[a-z\d]+)+(?![\w/(]|\.[a-z]{1,4}\b)`;
/** A constant may stand some words away. Other names are as often functions, so they must stand next to their value. */
const NAME_BEFORE = new RegExp(
  String.raw`${CONSTANT}(?=[^\d;]{0,50}$)|${VARIABLE}(?=\W{0,8}(?:\p{L}{1,8}\W{0,5}){0,2}$)`,
  'gu',
);
const NAME_AFTER = new RegExp(String.raw`^[^\d,;|.]{0,25}?(${CONSTANT})(?!\W{0,4}\d)`);
/** What ends the label in "Max batch size: 12", "| Batch size | 12 |" and "a batch size of 12". */
const LABEL_END = /(?:[*`"']{0,3} ?[:：=|(][\s*`"']{0,4}| (?:of|is) | )$/;
const PORT_BEFORE = new RegExp(
  String.raw`(?:localhost|127\.0\.0\.1|0\.0\.0\.0|(?<!\w)):$|${EVERY_LANGUAGE.any('port')}[^\d.;]{0,12}$`,
  'i',
);
const IS_A_BOUND = /(?<![a-z])(?:min|MIN)(?:imum|IMUM)?(?![a-z]|UTE)|Min(?:imum)?(?![a-z])|[tT]hreshold|THRESHOLD/;
const PORT_KEYS = ['port', 'ports', 'Port', 'PORT', 'EXPOSE', 'listen', 'localhost'];

const isPort = ({ written, before, after, column = '' }: StatedValue): boolean =>
  /^[1-9]\d{3,4}$/.test(written) &&
  (PORT_BEFORE.test(before) || EVERY_LANGUAGE.has('port', `${after.slice(0, 6)} ${column}`));

const namesOf = ({ before, after }: StatedValue): string[] =>
  [before.match(NAME_BEFORE)?.at(-1), NAME_AFTER.exec(after)?.[1]].flatMap((name) => name ?? []);

function labelOf({ before }: StatedValue): string[] {
  const marked = before.slice(-50).replace(LABEL_END, '\n').toLowerCase();
  const label = marked.split(/[^a-z \n-]/).at(-1) ?? '';
  return /[a-z]\n$/.test(label) ? label.trim().split(/[ -]+/).slice(-4) : [];
}

/** How code spells the last words of a label. One word alone is no key, unless the value is a name itself. */
function spellingsOf({ value, source }: Subject): string[] {
  // Any words stand before a note's many numbers, so there a label must be marked as one.
  const words = source.isNote && /[a-z] $/i.test(value.before) ? [] : labelOf(value);
  const fewest = value.kind === 'text' && /\d/.test(value.written) ? 1 : 2;
  return words.slice(0, Math.max(0, words.length + 1 - fewest)).flatMap((_, at) => {
    const some = words.slice(at);
    const [snake, camel] = [some.join('_'), some.join(' ').replace(/ ./g, (start) => start.trim().toUpperCase())];
    const upper = snake.toUpperCase();
    return [snake, camel, upper, `_${upper}`, `DEFAULT_${upper}`, `${upper}_MS`, `${upper}_SECONDS`];
  });
}

/** The end of a range is a bound, and not the value. */
const isInRange = ({ before, after }: StatedValue): boolean => /\d[-–~]$/.test(before) || /^[-–~]\d/.test(after);

const isSetting = (value: StatedValue): boolean =>
  value.kind === 'text' || (value.kind === 'number' && /^[\d,_]+(?:\.\d+)?$/.test(value.written) && !isInRange(value));

/** What the code must be searched for, to find a value's anchors. */
export function keysOf(subject: Subject): Keys {
  const { value, base } = subject;
  if (!isSetting(value)) return { base, names: [], guesses: [] };
  const guesses = [...spellingsOf(subject), ...(isPort(value) ? [...PORT_KEYS, value.written] : [])];
  return { base, names: namesOf(value), guesses };
}

/** A key as the line calls it, and how to find and know it in the code. */
interface Key {
  name: string;
  sign: RegExp;
  fits(key: string): boolean;
}

const spelled = (name: string, words: readonly string[]): Key => ({
  name,
  sign: new RegExp(words.join('|'), 'g'),
  fits: (key) => words.includes(key),
});

function partOfKey(name: string): Key {
  const [stem = ''] = stemsOf(name);
  return { name, sign: new RegExp(stem.replace(/y$/, ''), 'gi'), fits: (key) => stemsOf(key).includes(stem) };
}

const PORT: Key = {
  name: 'port',
  sign: /(?<![a-z])port|Port|PORT|EXPOSE|listen|localhost|-p \d|\d{4}:\d/g,
  fits: (key) => PORT_KEYS.includes(key) || stemsOf(key).includes('port'),
};

function anchorOf(value: StatedValue, { name, sign, fits }: Key, paths: readonly string[]): Anchor {
  const { kind, written, after } = value;
  const stated = numberIn(written);
  const scales = /^[*`]* ?[\p{L}%]/u.test(after) && stated !== 0 ? SCALES : [1];
  const scaleOf = (reading?: Reading): number | undefined =>
    scales.find((scale) => Math.abs(Number(reading?.value) - stated * scale) < 1e-9);
  const isNamedBefore = value.before.toLowerCase().includes(name.toLowerCase());
  const isOfKind = (binding: Binding): boolean => Number.isFinite(Number(binding.value)) === (kind === 'number');
  return {
    kind: 'setting',
    key: name,
    read: async (snapshot, some = paths) =>
      (await readBindings(snapshot, some, sign)).filter((each) => each.keys.some(fits) && isOfKind(each)),
    agrees: (reading) =>
      kind === 'text' ? reading.value.toLowerCase() === written.toLowerCase() : scaleOf(reading) !== undefined,
    spell: (now, was) => (kind === 'text' ? now.value : spelledLike(written, Number(now.value) / (scaleOf(was) ?? 1))),
    // "Keep `RETRIES` at 3 or more" is still met at 5. Of `MIN_LENGTH`, "8 or more" is the value itself.
    matters: (now, was) =>
      !(isLowerBound(value) && isNamedBefore && Number(now.value) > Number(was.value)) || IS_A_BOUND.test(now.id),
  };
}

/** The anchors of a setting, the surest first. `pathsWith` gives the present files that have a word of `keysOf`. */
export function settingAnchors(subject: Subject, pathsWith: (word: string) => string[]): Anchor[] {
  const { value, base, files } = subject;
  if (!isSetting(value)) return [];
  const filesWith = (words: readonly string[]): string[] => {
    const all = [...new Set(words.flatMap(pathsWith))];
    const near = all.filter((path) => path.startsWith(`${base}/`));
    return near.length > 0 ? near : all;
  };
  const everywhere = (name: string, words: readonly string[]): Anchor | [] => {
    const paths = filesWith(words);
    return paths.length > 0 && paths.length <= MAX_FILES_A_NAME ? anchorOf(value, spelled(name, words), paths) : [];
  };
  const label = labelOf(value);
  // In the file that the line names, one word of the key is enough: "50s timeouts" for `testTimeout`.
  const words = [label.at(-1), /^[a-z%×]{0,3} ([a-z]+)/i.exec(value.after)?.[1]];
  // A repository has many ports. One that its code still has anywhere may be the one that is meant.
  const isLostPort = isPort(value) && pathsWith(value.written).length === 0;
  // A script gives its port as `-p`, which is no word to search for.
  const portFiles = (): string[] => [
    ...new Set([...filesWith(PORT_KEYS).slice(0, 4 * MAX_FILES_A_NAME), posix.join(base, 'package.json')]),
  ];
  return [
    ...namesOf(value).flatMap((name) => [
      files.length > 0 ? anchorOf(value, spelled(name, [name]), files) : [],
      everywhere(name, [name]),
    ]),
    everywhere(label.join(' '), spellingsOf(subject)),
    ...words.map((word = '') =>
      files.length > 0 && word.length > 3
        ? { ...anchorOf(value, partOfKey(word), files), isGuess: true, isLoose: true }
        : [],
    ),
    isLostPort ? { ...anchorOf(value, PORT, portFiles()), isGuess: true } : [],
  ].flat();
}
