import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import { fdir } from 'fdir';
import { inSlices } from '../base/slices';
import { applyEdits } from '../document/edit/text-edits';
import type { KnownSecrets } from '../document/secrets';
import { rangesOf } from '../document/secrets/remove';

const PLACEHOLDER = '[purged]';

/** Latin-1 turns any bytes into text and back, so that the rest of a file that is not UTF-8 stays as it is. */
function encodingOf(bytes: Buffer): BufferEncoding {
  if (isUtf8(bytes)) return 'utf8';
  return bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'latin1';
}

export const textIn = (bytes: Buffer): string => bytes.toString(encodingOf(bytes));

export const holdsAny = (text: string, secrets: KnownSecrets): boolean => rangesOf(text, secrets).length > 0;

export function purgedText(text: string, secrets: KnownSecrets): string {
  const edits = rangesOf(text, secrets).map((place) => ({ ...place, text: PLACEHOLDER }));
  return applyEdits(text, edits);
}

export const withoutSecrets = (bytes: Buffer, secrets: KnownSecrets): Buffer =>
  Buffer.from(purgedText(textIn(bytes), secrets), encodingOf(bytes));

/** Every file below a folder that holds one of the secrets, whatever kind of file it is. */
export async function filesHolding(folder: string, secrets: KnownSecrets): Promise<string[]> {
  if (secrets.isEmpty) return [];
  const holders: string[] = [];
  await inSlices(await new fdir({ excludeSymlinks: true }).withFullPaths().crawl(folder).withPromise(), (file) => {
    if (fs.existsSync(file) && holdsAny(textIn(fs.readFileSync(file)), secrets)) holders.push(file);
  });
  return holders.sort();
}
