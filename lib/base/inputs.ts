import * as z from 'zod';

export const pathInput = z.string().min(1).max(4096);

/** A query key that may be given several times. */
export function listInput<T extends z.ZodType>(item: T) {
  return z.union([z.array(item), item.transform((one) => [one])]).optional();
}

export const flagInput = z.union([z.boolean(), z.stringbool()]).default(false);

export const hashInput = z.string().regex(/^[\da-f]{64}$/);

export const idInput = z.string().regex(/^[\w-]{1,64}$/);
