import { spelledOut } from '../../document/hidden';
import { maskSecrets } from '../../document/secrets';

const MAX_LENGTH = 200;

/** A line of code as evidence: masked, with hidden characters spelled out, and shortened. */
export function shownCode(line: string, most = MAX_LENGTH): string {
  const masked = maskSecrets(line).trim();
  return spelledOut(masked.slice(0, most).toWellFormed()) + (masked.length > most ? '…' : '');
}
