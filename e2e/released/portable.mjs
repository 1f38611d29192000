// A data folder names its records and findings by hashes of absolute paths. So that it can be laid out anywhere, each
// such hash is written as `<sha256:LENGTH:TEXT>`, with `|` for a zero byte.
import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

const sha256 = (text) => createHash('sha256').update(text.replaceAll('|', '\0')).digest('hex');
const slugOf = (root) => root.replace(/[^a-zA-Z0-9]/g, '-');

const LEFT_OUT = /(?:^|\/)data\/(?:cache\/(?!sightings)|token)|\/\.git\//;

function contentOf(name, bytes) {
  if (!isUtf8(bytes)) return { base64: bytes.toString('base64') };
  const text = String(bytes);
  // The first line of a cache is the hash of the rest.
  if (name.includes('data/cache/')) return { cached: JSON.parse(text.split('\n')[1]) };
  return /(?:^|\/)data\/.*\.json$/.test(name) ? { json: JSON.parse(text) } : text;
}

/**
 * Everything under `root` but checkouts' git folders and what can be worked out again, with `facts`, as JSON.
 * `keys` are what tells the findings apart.
 */
export function portable(root, facts, keys) {
  const [files, mtimes, hardLinks, inodes] = [{}, {}, {}, new Map()];
  const names = fs.readdirSync(root, { recursive: true }).sort();
  for (const name of names.filter((each) => !LEFT_OUT.test(each))) {
    const stats = fs.statSync(path.join(root, name));
    if (!stats.isFile()) continue;
    if (inodes.has(stats.ino)) hardLinks[name] = inodes.get(stats.ino);
    else {
      files[name] = contentOf(name, fs.readFileSync(path.join(root, name)));
      if (!/(?:^|\/)(?:data|remote\.git)\//.test(name)) mtimes[name] = stats.mtimeMs;
      inodes.set(stats.ino, name);
    }
  }
  const hashed = [
    ...names.map((name) => path.join(root, name)),
    ...facts.dismissed.flatMap(({ rule, path: file }) => keys.map((key) => `${rule}|${file}|${key}|1`)),
  ];
  let json = JSON.stringify({ ...facts, files, mtimes, hardLinks }, null, 2);
  for (const text of hashed)
    for (const length of [16, 8]) json = json.replaceAll(sha256(text).slice(0, length), `<sha256:${length}:${text}>`);
  return json.replaceAll(root, '{root}').replaceAll(slugOf(root), '{slug}').replaceAll(path.dirname(root), '{parent}');
}

/** What `portable` wrote, for another root. */
export function placed(json, root) {
  const withPaths = json
    .replaceAll('{root}', root)
    .replaceAll('{slug}', slugOf(root))
    .replaceAll('{parent}', path.dirname(root));
  const withHashes = withPaths.replace(/<sha256:(\d+):([^>]*)>/g, (_, length, text) => sha256(text).slice(0, length));
  return JSON.parse(withHashes, (_, value) => {
    const cached = value?.cached && JSON.stringify(value.cached);
    return cached ? `${sha256(cached)}\n${cached}` : value;
  });
}
