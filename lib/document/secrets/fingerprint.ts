// A fingerprint finds a value in any text without holding it. It reads `SLOT:LENGTH:HASH`. The slot is 16 bits of a hash
// of the first characters, which rules out nearly every place in a text before anything slow is worked out.
import { hashOf } from '../../base/hash';

export const HEAD_LENGTH = 6;
export const SLOTS = 2 ** 16;

/** Takes one more character into a hash of the last `HEAD_LENGTH`. Each earlier one has been shifted out of it. */
export const rolled = (head: number, code: number): number => ((head << 5) + code) & 0x3fffffff;

export const slotOfHead = (head: number): number => Math.imul(head, 0x9e3779b1) >>> 16;

export function slotOf(value: string): number {
  let head = 0;
  for (let at = 0; at < HEAD_LENGTH; at += 1) head = rolled(head, value.charCodeAt(at));
  return slotOfHead(head);
}

export const fingerprintOf = (value: string): string =>
  `${slotOf(value)}:${value.length}:${hashOf(`memoscope secret\0${value}`).slice(0, 10)}`;

/** What a fingerprint tells of where its value can stand. */
export function shapeOf(fingerprint: string): [slot: number, length: number] {
  const [slot, length] = fingerprint.split(':');
  return [Number(slot), Number(length)];
}
