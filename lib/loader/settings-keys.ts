import { isRecord } from '../base/is-record';
import recorded from './settings-keys.json' with { type: 'json' };

export type JsonType = 'null' | 'boolean' | 'number' | 'string' | 'list' | 'object';

/** The ways in which a value can be wrong. */
export type Mistake =
  'null' | 'type' | 'choice' | 'empty' | 'too-low' | 'too-high' | 'fraction' | 'misplaced' | `no-${string}`;

/** A key as Anthropic documents it. In its name, `*` stands for any key and `[]` for an item of a list. */
export interface KeyFacts {
  takes: JsonType[];
  choices?: string[];
  /** The keys that an object must have. */
  needs?: string[];
  /** Where objects of several types share a key: the `type` that `needs` is about. */
  needsIfType?: string;
  min?: number;
  above?: number;
  max?: number;
  whole?: boolean;
  /** A right value for the recorder, where any value of the type will not do. */
  sample?: unknown;
  /** The mistakes for which Claude Code dropped the file. `scripts/record-keys.ts` writes these. */
  refuses: Mistake[];
}

export type JsonPath = (string | number)[];

export interface BadValue {
  path: JsonPath;
  mistake: Mistake;
  facts: KeyFacts;
}

export const KEYS = recorded.keys as Record<string, KeyFacts>;

export function typeOf(value: unknown): JsonType {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'list' : (typeof value as JsonType);
}

/** How a value differs from what is documented, whether or not Claude Code minds. */
export function mistakesIn(value: unknown, facts: KeyFacts): Mistake[] {
  const { takes, choices, needs = [], needsIfType, min = -Infinity, above = -Infinity, max = Infinity, whole } = facts;
  if (value === null) return ['null'];
  if (!takes.includes(typeOf(value))) return ['type'];
  if (isRecord(value)) {
    if (needsIfType && 'type' in value && value.type !== needsIfType) return [];
    return needs.filter((name) => !Object.hasOwn(value, name)).map((name) => `no-${name}` as const);
  }
  if (typeof value === 'string') {
    if (choices) return choices.includes(value) ? [] : ['choice'];
    return value === '' ? ['empty'] : [];
  }
  if (typeof value !== 'number') return [];
  if (value < min || value <= above) return ['too-low'];
  if (value > max) return ['too-high'];
  return whole && !Number.isInteger(value) ? ['fraction'] : [];
}

function badValuesBelow(parent: unknown, parentKey: string, parentPath: JsonPath): BadValue[] {
  if (typeof parent !== 'object' || parent === null) return [];
  const prefix = parentKey && `${parentKey}.`;
  return Object.entries(parent).flatMap(([name, value]) => {
    // A name such as "permissions.allow" is one unknown key, not a nested one.
    const spellings = /[.[]/.test(name) ? [`${prefix}*`] : [prefix + name, `${prefix}*`];
    const key = (Array.isArray(parent) ? [`${parentKey}[]`] : spellings).find((each) => Object.hasOwn(KEYS, each));
    const facts = key && KEYS[key];
    if (!facts) return [];
    const path = [...parentPath, Array.isArray(parent) ? Number(name) : name];
    const mistake = mistakesIn(value, facts).find((each) => facts.refuses.includes(each));
    return mistake ? [{ path, mistake, facts }] : badValuesBelow(value, key, path);
  });
}

/** Hooks on these events can stop a tool. Claude Code drops a settings file rather than run without one of them. */
const GUARD_EVENTS = ['PreToolUse', 'PermissionRequest'];

/** The wrong places that were recorded, in the `key-` conformance cases. The right one is `hooks`. */
const WRONG_PLACES = [[], ['permissions'], ['permissions', 'hooks'], ['hooks', 'hooks']];

const holdsSomething = (value: unknown): boolean => Boolean(value) && Object.keys(value as object).length > 0;

/** The keys under which such a hook stands in the wrong place, or may do so because it has no event. */
function misplacedHooks(settings: Record<string, unknown>): string[][] {
  const valueAt = (path: string[]): unknown =>
    path.reduce<unknown>((parent, name) => (isRecord(parent) ? parent[name] : undefined), settings);
  const { hooks } = settings;
  const lacksEvents = Array.isArray(hooks) && hooks.some((item) => isRecord(item) && holdsSomething(item.hooks));
  const candidates = WRONG_PLACES.flatMap((place) => GUARD_EVENTS.map((event) => [...place, event]));
  return [...(lacksEvents ? [['hooks']] : []), ...candidates.filter((path) => holdsSomething(valueAt(path)))];
}

/** The values that Claude Code is known to refuse. A key that was never recorded counts as right. */
export function badValues(settings: Record<string, unknown>): BadValue[] {
  const facts: KeyFacts = { takes: [], refuses: ['misplaced'] };
  const misplaced = misplacedHooks(settings).map((path): BadValue => ({ path, mistake: 'misplaced', facts }));
  return [...badValuesBelow(settings, '', []), ...misplaced];
}

/** What to write in place of a bad value, as the values of the message `settingsFault.wrong-type`. */
export function adviceFor({ mistake, facts }: BadValue): { advice: string; detail?: string } {
  const { takes, choices, min, above, max } = facts;
  if (mistake.startsWith('no-')) return { advice: 'needs', detail: mistake.slice('no-'.length) };
  if (mistake === 'too-low') return { advice: min === undefined ? 'above' : 'min', detail: String(min ?? above) };
  if (mistake === 'too-high') return { advice: 'max', detail: String(max) };
  if (mistake === 'fraction' || mistake === 'empty' || mistake === 'misplaced') return { advice: mistake };
  if (choices) return { advice: 'choices', detail: choices.map((each) => `"${each}"`).join(', ') };
  return { advice: takes.join('_') };
}
