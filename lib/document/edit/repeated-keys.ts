import { readFrontmatter } from '../frontmatter';
import { linesOf, withLayoutOf } from './text-edits';

const KEY = /^\s*(["']?)([^\s"'#:-][^:]*?)\1\s*:(?:\s+(.*))?$/;

/**
 * A merge by line can leave a frontmatter with one key twice, which is no valid YAML. This keeps the first, and turns each
 * repeat into a comment, so that its words are not lost. `lines` are those on which a repeat starts.
 */
export function withoutRepeatedKeys(text: string): { text: string; lines: number[] } {
  const count = linesOf(text.slice(0, readFrontmatter(text)?.end ?? 0)).length;
  const starts: number[] = [];
  let maps: { indent: number; keys: Set<string> }[] = [];
  /** The key whose value is being passed over. */
  let owner: { indent: number; isRepeat: boolean; isMap: boolean } | undefined;
  const lines = linesOf(text).map((line, at) => {
    const indent = line.search(/\S/);
    if (at >= count || indent < 0) return line;
    const isItem = /^\s*- /.test(line);
    if (owner?.isMap && isItem) owner.isMap = false;
    const isValue = owner && (indent > owner.indent || isItem);
    if (isValue && owner?.isRepeat) return `# ${line}`;
    const [, , key, value] = (isValue && !owner?.isMap ? undefined : KEY.exec(line)) ?? [];
    if (key === undefined) return line;
    maps = maps.filter((map) => map.indent <= indent);
    if (maps.at(-1)?.indent !== indent) maps.push({ indent, keys: new Set() });
    const keys = maps.at(-1)?.keys;
    owner = { indent, isRepeat: keys?.has(key) === true, isMap: !value };
    keys?.add(key);
    if (owner.isRepeat) starts.push(at + 1);
    return owner.isRepeat ? `# ${line}` : line;
  });
  const end = text.endsWith('\n') ? '\n' : '';
  return { text: starts.length > 0 ? withLayoutOf(text, lines.join('\n') + end) : text, lines: starts };
}
