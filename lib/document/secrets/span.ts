export type SecretKind = 'private-key' | 'vendor-token' | 'url-password' | 'labelled';

export interface Span {
  kind: SecretKind;
  start: number;
  end: number;
  /** Who issued a vendor token. */
  vendor?: string;
}
