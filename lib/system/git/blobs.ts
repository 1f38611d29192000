import { LONG_TIMEOUT_MS } from './commits';
import { runGit } from './run-git';

/** A larger file is data or generated code. */
export const MAX_SOURCE_BYTES = 2 * 1024 * 1024;

/** Reads stored contents in one pass, and hands each over as it comes. Missing and very large ones are left out. */
export async function readBlobs(
  root: string,
  ids: Iterable<string>,
  take: (id: string, bytes: Buffer) => void,
): Promise<void> {
  const input = [...new Set(ids)].join('\n');
  if (!input) return;
  let header = '';
  /** `left` counts the line end that follows the content. */
  let open: { id: string; left: number; parts?: Buffer[] } | undefined;
  const onOutput = (chunk: Buffer): void => {
    for (let at = 0; at < chunk.length; ) {
      if (open) {
        const part = chunk.subarray(at, at + open.left);
        open.parts?.push(part);
        open.left -= part.length;
        at += part.length;
        if (open.left > 0) return;
        if (open.parts) take(open.id, Buffer.concat(open.parts).subarray(0, -1));
        open = undefined;
      } else {
        const end = chunk.indexOf('\n', at);
        header += chunk.toString('latin1', at, end < 0 ? undefined : end);
        if (end < 0) return;
        const [id = '', type, size] = header.split(' ');
        const isWanted = type === 'blob' && Number(size) <= MAX_SOURCE_BYTES;
        if (size) open = { id, left: Number(size) + 1, parts: isWanted ? [] : undefined };
        [header, at] = ['', end + 1];
      }
    }
  };
  await runGit(root, ['cat-file', '--batch', '--buffer'], {
    input: `${input}\n`,
    onOutput,
    timeoutMs: LONG_TIMEOUT_MS,
  });
}
