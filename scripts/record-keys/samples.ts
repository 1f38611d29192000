import { type JsonType, KEYS, type KeyFacts, type Mistake, mistakesIn, typeOf } from '../../lib/loader/settings-keys';

export type SettingsData = Record<string, unknown>;

// Some keys name a command, which Claude Code then runs: `true` does nothing.
const PLAIN: Record<JsonType, unknown> = {
  null: null,
  boolean: false,
  number: 1,
  string: 'true',
  list: [],
  object: {},
};

function factsOf(key: string): KeyFacts {
  const facts = KEYS[key];
  if (!facts) throw new Error(`${key} is not among the settings keys.`);
  return facts;
}

/** One value of each documented type, each choice, and both ends of a range. */
export function rightValues(key: string): unknown[] {
  const { takes, choices, needs = [], min, max, sample } = factsOf(key);
  if (sample !== undefined) return [sample];
  if (choices) return choices;
  if (min !== undefined || max !== undefined) return [min, max].filter((end) => end !== undefined);
  const object = Object.fromEntries(needs.map((name) => [name, rightValues(`${key}.${name}`)[0]]));
  return takes.map((type) => (type === 'object' ? object : PLAIN[type]));
}

/** An example of each mistake that can be made with a key, and up to two of a wrong type. */
export function wrongValues(key: string): { mistake: Mistake; value: unknown }[] {
  const facts = factsOf(key);
  const { takes, choices, needs = [], min, above, max, whole } = facts;
  const otherTypes = ['true', false, [], {}].filter((value) => !takes.includes(typeOf(value)));
  const without = (name: string): SettingsData => {
    const { [name]: _, ...rest } = rightValues(key)[0] as SettingsData;
    return rest;
  };
  const values = [
    null,
    ...otherTypes.slice(0, takes.join() === 'boolean' ? 1 : 2),
    ...(takes.includes('string') ? [choices ? 'none-of-these' : ''] : []),
    ...needs.map(without),
    ...(min === undefined ? [] : [min - 1, ...(whole ? [min + 0.5] : [])]),
    ...(above === undefined ? [] : [above]),
    ...(max === undefined ? [] : [max + 1]),
  ];
  return values.flatMap((value) => mistakesIn(value, facts).map((mistake) => ({ mistake, value })));
}

/** Settings that are right in everything but, perhaps, the value of `key`. */
export function settingsWith(key: string, value: unknown): SettingsData {
  if (key.endsWith('[]')) return settingsWith(key.slice(0, -2), [value]);
  const dot = key.lastIndexOf('.');
  if (dot < 0) return { [key]: value };
  const [parent, name] = [key.slice(0, dot), key.slice(dot + 1)];
  const anyName = parent === 'hooks' ? 'Stop' : 'example';
  return settingsWith(parent, { ...(rightValues(parent)[0] as SettingsData), [name === '*' ? anyName : name]: value });
}
