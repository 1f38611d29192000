import type { Output } from '@/components/client';
import type { REACHES } from '@/lib/projects/memory-folder';
export const MAP = { width: 900, row: 26, heading: 40, indexX: 170, noteX: 310, noteWidth: 390 };
const NOTES_A_GROUP = 250;
const ORDER = ['before-cut', 'past-cut', 'orphan', 'unlisted'] as const satisfies typeof REACHES;

/** Stacks a folder's notes in one column, in a band for each way that the index does or does not reach them. */
export function layOutMap({ notes, links, index }: Output<'map'>) {
  const lineOf = new Map(links.filter(({ from }) => from === index.path).map(({ to, line }) => [to, line]));
  const rank = ({ path }: { path: string }): number => lineOf.get(path) ?? Number.MAX_SAFE_INTEGER;
  let bottom = 0;
  const bands = ORDER.flatMap((reach) => {
    const all = notes.filter((note) => note.reach === reach).sort((a, b) => rank(a) - rank(b));
    if (all.length === 0) return [];
    const top = bottom;
    const nodes = all
      .slice(0, NOTES_A_GROUP)
      .map((note, at) => ({ ...note, y: top + MAP.heading + (at + 0.5) * MAP.row }));
    const height = MAP.heading + nodes.length * MAP.row + 10;
    bottom += height + 12;
    return { reach, top, height, nodes, total: all.length };
  });
  const heights = new Map(bands.flatMap(({ nodes }) => nodes.map(({ path, y }) => [path, y])));
  const indexY = Math.min(bottom / 2, 260);
  const edges = links.flatMap(({ from, to, line }) => {
    const [start, end] = [from === index.path ? indexY : heights.get(from), heights.get(to)];
    if (start === undefined || end === undefined) return [];
    const [middle, right] = [(MAP.indexX + MAP.noteX) / 2, MAP.noteX + MAP.noteWidth];
    const bow = right + Math.min(230, 40 + Math.abs(end - start) / 3);
    const shape =
      from === index.path
        ? `M${MAP.indexX},${start}C${middle},${start} ${middle},${end} ${MAP.noteX},${end}`
        : `M${right},${start}C${bow},${start} ${bow},${end} ${right},${end}`;
    return { from, to, shape, pastCut: from === index.path && line > (index.meter?.cut?.lastLine ?? line) };
  });
  return { bands, edges, indexY, height: bottom };
}
