// What is kept about a text can quote it. So it is encrypted, with the text itself as the key: only someone who has the
// text anyway can read it, and once a text is edited away or purged, what was kept about it says nothing.
import { createCipheriv, createDecipheriv, hash, randomUUID } from 'node:crypto';

const CIPHER = 'aes-256-ctr';
const NONCE_BYTES = 16;

/** Not the text's plain hash, which the history holds. */
const keyOf = (text: string): Buffer => hash('sha256', `seal ${text}`, 'buffer');

export function seal(data: string, text: string): string {
  // Unlike `randomBytes`, this draws from the system only now and then.
  const nonce = Buffer.from(randomUUID().replaceAll('-', ''), 'hex');
  return Buffer.concat([nonce, createCipheriv(CIPHER, keyOf(text), nonce).update(data)]).toString('base64');
}

/** With another text than it was sealed with, this gives noise. */
export function unseal(sealed: string, text: string): string {
  const bytes = Buffer.from(sealed, 'base64');
  const cipher = createDecipheriv(CIPHER, keyOf(text), bytes.subarray(0, NONCE_BYTES));
  return cipher.update(bytes.subarray(NONCE_BYTES)).toString();
}
