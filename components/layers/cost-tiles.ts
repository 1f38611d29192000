import { groupBy } from '@/lib/base/group-by';
import type { CostView } from '@/lib/views/cost';

export interface Tile {
  label: string;
  /** The whole name, for the tooltip. */
  title: string;
  tokens: number;
  atStart: boolean;
  /** Of a file that loads at the start. */
  layer?: CostView['startup']['files'][number]['layer'];
  /** The memory file that the tile opens. */
  path?: string;
  children?: Tile[];
}

/** More tiles than this in one group would be too small to see, so the rest are drawn as one. */
const MAX_TILES = 24;

interface Words {
  atStart: string;
  inFolders: string;
  more(count: number): string;
  fileName(path: string): string;
}

function largestOf(tiles: Tile[], words: Words): Tile[] {
  const sorted = tiles.filter(({ tokens }) => tokens > 0).sort((a, b) => b.tokens - a.tokens);
  if (sorted.length <= MAX_TILES + 1) return sorted;
  const rest = sorted.slice(MAX_TILES);
  const label = words.more(rest.length);
  return [
    ...sorted.slice(0, MAX_TILES),
    { label, title: label, tokens: sumOf(rest), atStart: rest.some((tile) => tile.atStart) },
  ];
}

export const sumOf = (tiles: readonly Tile[]): number => tiles.reduce((sum, { tokens }) => sum + tokens, 0);

function groupOf(label: string, tiles: Tile[], words: Words): Tile {
  return {
    label,
    title: label,
    tokens: sumOf(tiles),
    atStart: tiles.some((tile) => tile.atStart),
    children: largestOf(tiles, words),
  };
}

/** The treemap's two bands: the start-up files, and the folders grouped by their topmost one. */
export function bandsOf({ startup, folders }: CostView, words: Words): Tile[] {
  const atStart = startup.files.map(({ path, tokens, layer }) => {
    const title = words.fileName(path);
    return { path, tokens, layer, title, label: title, atStart: true };
  });
  const tops = [...groupBy(folders, ({ name }) => name.split('/')[0])].map(([top, below]) => {
    const tiles = below.map(({ name, ownTokens, files }) => ({
      path: files.find(({ isOwn }) => isOwn)?.path,
      tokens: ownTokens,
      title: `${name}/`,
      label: `${below.length === 1 ? name : name.split('/').at(-1)}/`,
      atStart: false,
    }));
    return tiles.length === 1 ? (tiles[0] as Tile) : groupOf(`${top}/`, tiles, words);
  });
  return [groupOf(words.atStart, atStart, words), groupOf(words.inFolders, tops, words)].filter(
    ({ tokens }) => tokens > 0,
  );
}
