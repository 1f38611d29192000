import { hierarchy, treemap, treemapSquarify } from 'd3-hierarchy';
import { useFormatter, useTranslations } from 'use-intl';
import { href } from '@/components/client';
import { Link } from '@/components/ui';

export interface Tile {
  /** The memory file that the tile opens. */
  path: string;
  label: string;
  tokens: number;
  colour: string;
}

/** The map is laid out at this size, and drawn in percentages of it. */
const [WIDTH, HEIGHT] = [1000, 280];
/** More tiles than this would be too small to see, so the rest are drawn as one. */
const MAX_TILES = 40;

type Node = Partial<Tile> & { children?: Node[] };

/** Tiles whose areas are their tokens. The tables beside it hold the same figures, so it is hidden from readers. */
export function CostMap({ tiles, project }: { tiles: readonly Tile[]; project: string }) {
  const [t, format] = [useTranslations(), useFormatter()];
  const sorted = tiles.filter(({ tokens }) => tokens > 0).sort((a, b) => b.tokens - a.tokens);
  const rest = sorted.slice(MAX_TILES);
  const others: Node = {
    label: t('ui.andMore', { count: rest.length }),
    tokens: rest.reduce((sum, { tokens }) => sum + tokens, 0),
    colour: 'var(--color-line-strong)',
  };
  const children = [...sorted.slice(0, MAX_TILES), ...(rest.length > 0 ? [others] : [])];
  const root = hierarchy<Node>({ children }).sum(({ tokens }) => tokens ?? 0);
  const placed = treemap<Node>().tile(treemapSquarify.ratio(1.8)).size([WIDTH, HEIGHT])(root).children ?? [];
  const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  return (
    <div aria-hidden className="relative -m-px h-64">
      {placed.map(({ x0, x1, y0, y1, data: { path, label, tokens = 0, colour } }) => {
        const place = { left: share(x0, WIDTH), top: share(y0, HEIGHT) };
        const size = { width: share(x1 - x0, WIDTH), height: share(y1 - y0, HEIGHT) };
        const face = (
          <span
            className="@container block h-full overflow-hidden rounded-sm text-xs"
            style={{ background: `color-mix(in srgb, ${colour} 24%, var(--color-surface))` }}
          >
            {y1 - y0 > 28 && (
              <span className="@max-[3.5rem]:hidden block px-2 py-1">
                <span className="wrap-anywhere line-clamp-2 font-medium">{label}</span>
                {y1 - y0 > 62 && <span className="tabular-nums">{format.number(tokens)}</span>}
              </span>
            )}
          </span>
        );
        const title = `${label} · ${t('ui.tokens', { count: tokens })}`;
        return (
          <div key={`${x0} ${y0}`} title={title} className="absolute p-px" style={{ ...place, ...size }}>
            {path ? (
              <Link tabIndex={-1} href={href('/file', { project, path })} className="block h-full hover:opacity-75">
                {face}
              </Link>
            ) : (
              face
            )}
          </div>
        );
      })}
    </div>
  );
}
