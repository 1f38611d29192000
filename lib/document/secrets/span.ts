export const SECRET_KINDS = ['private-key', 'vendor-token', 'url-password', 'labelled'] as const;
export type SecretKind = (typeof SECRET_KINDS)[number];

export interface Span {
  kind: SecretKind;
  start: number;
  end: number;
  /** Who issued a vendor token. */
  vendor?: string;
}
