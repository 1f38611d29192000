export type SecretKind = 'private-key' | 'vendor-token' | 'url-password' | 'labelled';

export interface Span {
  kind: SecretKind;
  start: number;
  end: number;
  /** Who issued a vendor token. */
  vendor?: string;
}

/** The ways to search a text. A file has its skim for that, which the hooks have no time to load. */
export interface Search {
  test(pattern: RegExp, text: string): boolean;
  matchesOf(pattern: RegExp, text: string): RegExpExecArray[];
}
