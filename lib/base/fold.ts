/** Text as it is compared: no letter case, composed Hangul and kana, full-width letters as plain ones. */
export function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

/** Latin, Greek and Cyrillic letters without their marks, each in its own place. Kana keep theirs: が is no か. */
export function withoutAccents(composed: string): string {
  return composed.replace(/[\u00c0-\u04ff\u1e00-\u1fff]/g, (letter) => letter.normalize('NFD').charAt(0));
}

/** Whether a label holds what was typed, whatever the letter case, width and accents. */
export function holdsTyped(label: string, typed: string): boolean {
  return withoutAccents(fold(label)).includes(withoutAccents(fold(typed.trim())));
}
