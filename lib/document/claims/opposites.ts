import type { Content } from '../../base/content';
import { prohibitionsOf, wishesOf } from './directives';

/** Two lines in different files, of which one asks for what the other forbids. */
export function oppositeOrders<File extends { content?: Content }>(files: readonly File[]) {
  const orders = (read: typeof wishesOf) =>
    files.flatMap((file) => (file.content ? read(file.content) : []).map((order) => ({ ...order, file })));
  const forbidden = new Map(orders(prohibitionsOf).map((order) => [order.subject, order]));
  for (const wish of forbidden.size > 0 ? orders(wishesOf) : []) {
    const against = forbidden.get(wish.subject);
    if (against && against.file !== wish.file) return [wish, against] as const;
  }
  return undefined;
}
