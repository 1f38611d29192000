// Numbers as a line spells them.

export const numberIn = (written: string): number => Number(written.replace(/^v|[,_]/g, ''));

/** A number with the separators, leading zeros and decimal places of another. */
export function spelledLike(written: string, number: number): string {
  const [whole = '', decimals = ''] = written.split('.');
  const [digits = '', fraction = ''] = String(Number(number.toPrecision(12))).split('.');
  const separator = /[,_]/.exec(whole)?.[0] ?? '';
  const padded = digits.padStart(/^0\d/.test(whole) ? whole.length : 0, '0');
  const end = fraction.padEnd(decimals.length, '0');
  return padded.replace(/\B(?=(?:\d{3})+$)/g, separator) + (end && `.${end}`);
}

/** Whether a number is given as a bound, as in "40+" and "<40". */
export const isBound = ({ before, after }: { before: string; after: string }): boolean =>
  /[<>≤≥]=?\s?$/.test(before) || /^(?:\+|k\b)/i.test(after);
