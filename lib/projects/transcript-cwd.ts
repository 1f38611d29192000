import fs from 'node:fs';

/** A transcript names its working directory within its first few lines, but one of those can be long. */
const HEAD_SIZES = [8 * 1024, 2 * 1024 * 1024];

const found = new Map<string, string>();

function readHead(file: string, size: number): string {
  const descriptor = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  try {
    const buffer = Buffer.allocUnsafe(size);
    return buffer.toString('utf8', 0, fs.readSync(descriptor, buffer, 0, size, 0));
  } finally {
    fs.closeSync(descriptor);
  }
}

/** The folder that a conversation started in. It never changes, so it is read once. */
export function transcriptCwd(file: string): string | undefined {
  try {
    for (const size of found.has(file) ? [] : HEAD_SIZES) {
      // Inside a JSON string the quotes would be escaped, so this is a key and not part of a message.
      const literal = /[{,]\s*"cwd"\s*:\s*("(?:[^"\\\n]|\\.){1,4096}")/.exec(readHead(file, size))?.[1];
      if (!literal) continue;
      found.set(file, JSON.parse(literal));
      break;
    }
  } catch {
    // An unreadable transcript is one witness fewer.
  }
  return found.get(file);
}
