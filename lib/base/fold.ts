/** Text as it is compared in search: no letter case, composed Hangul and kana, full-width letters as plain ones. */
export function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}
