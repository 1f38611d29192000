// What a repository depends on, and the names of its own packages.
import { isBorrowed } from '../../base/file-roles';
import { baseNameOf } from '../../base/slash-paths';
import type { Vocabulary } from './vocabulary';

export const MANIFEST =
  /(?:^|\/)(?:package\.json|composer\.json|pyproject\.toml|requirements[\w.-]*\.txt|Pipfile|Cargo\.toml|go\.mod|Gemfile|pubspec\.yaml)$/;

/** Whether the word between two parts of a manifest's line is a package that it names or depends on. */
export function declaresPackage(path: string, before: string, after: string): boolean {
  if (/^\s*"?name"? ?[:=] ?"$/.test(before)) return after.startsWith('"');
  if (path.endsWith('.json'))
    return /^\s*"$/.test(before) && /^": "(?:[\^~><=]*\d|\*|latest|workspace:|catalog:)/.test(after);
  if (path.endsWith('go.mod')) return before.endsWith('/') && /^(?:\/v\d+)? v\d/.test(after);
  if (path.endsWith('Gemfile')) return /^\s*gem ["']$/.test(before) && /^["']/.test(after);
  if (path.endsWith('.txt')) return before === '' && /^\s*(?:$|[[<>=~!;#])/.test(after);
  const hasVersion = /^(?:\[[\w,-]+\])? ?[<>=~!]=|^ = (?:"[\^~>=]*\d|\{ ?version)|^: \^\d/.test(after);
  return /^\s*"?$/.test(before) && hasVersion;
}

/** Keys of a manifest whose value looks like a version. */
const NO_PACKAGE = /^(?:version|edition|resolver|node|npm|python|php)$/;

/** Whether a manifest speaks for a folder: it lies in or above it, and not in a package beside it. */
export const speaksFor = (path: string, folder: string): boolean =>
  !/(?:^|\/)node_modules\//.test(path) &&
  (!folder || path.startsWith(`${folder}/`) || `${folder}/`.startsWith(path.slice(0, path.lastIndexOf('/') + 1)));

/** Libraries and tools as prose names them, in small letters. */
export const toolNames = (folder: string): Vocabulary => ({
  id: `tools ${folder}`,
  reads: (path) => MANIFEST.test(baseNameOf(path)) && speaksFor(path, folder),
  owns: (path) => !isBorrowed(path),

  // A part of a longer name counts: whoever has `ioredis` still uses Redis.
  usedIn(bytes, names) {
    const text = String(bytes).toLowerCase();
    return new Set([...names].filter((name) => text.includes(name)));
  },

  declares(text, name, path) {
    const line = text.split('\n').find((each) => {
      const at = each.toLowerCase().indexOf(name);
      return at >= 0 && declaresPackage(path, each.slice(0, at), each.slice(at + name.length));
    });
    return line === undefined || NO_PACKAGE.test(name) ? undefined : { line, firmness: 'declaration' };
  },

  renamed: () => undefined,
});
