/** The named fields of a value, in that order. An answer names its fields, so that no new one gets out unseen. */
export function pick<T, Key extends keyof T>(value: T, ...keys: Key[]): Pick<T, Key> {
  const picked = {} as Pick<T, Key>;
  for (const key of keys) picked[key] = value[key];
  return picked;
}
