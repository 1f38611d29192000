import { clsx } from 'clsx';
import { type HierarchyRectangularNode, hierarchy, treemap, treemapSquarify } from 'd3-hierarchy';
import { useCallback, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { href } from '@/components/client';
import { Link, layerColour } from '@/components/ui';
import { sumOf, type Tile } from './cost-tiles';

const HEADING_HEIGHT = 20;
const GAP = 2;
const STRETCH = 2.2;
const THINNEST = 4;

type Placed = HierarchyRectangularNode<Tile>;

const hasHeading = ({ depth, x0, x1, y0, y1 }: Placed): boolean => depth === 1 && y1 - y0 > 56 && x1 - x0 > 48;

/** Names run across, so the tiles are laid out square in a narrower box, and then stretched. */
function wideTiles(parent: Placed, x0: number, y0: number, x1: number, y1: number): void {
  treemapSquarify.ratio(1)(parent, x0 / STRETCH, y0, x1 / STRETCH, y1);
  for (const child of parent.children ?? []) {
    child.x0 *= STRETCH;
    child.x1 *= STRETCH;
  }
}

function Heading({ tile: { label, tokens } }: { tile: Tile }) {
  const format = useFormatter();
  return (
    <div className="truncate px-0.5 font-medium text-xs" style={{ height: HEADING_HEIGHT }}>
      {label} <span className="font-normal text-muted tabular-nums">{format.number(tokens)}</span>
    </div>
  );
}

function Face({ node, project }: { node: Placed; project: string }) {
  const [t, format] = [useTranslations(), useFormatter()];
  const { label, title, tokens, atStart, layer, path } = node.data;
  const [width, height] = [node.x1 - node.x0, node.y1 - node.y0];
  const style = { left: node.x0, top: node.y0, width, height };
  if (node.children) {
    return (
      hasHeading(node) && (
        <div style={style} className="absolute">
          <Heading tile={node.data} />
        </div>
      )
    );
  }
  const look = {
    style: { ...style, background: layer && `color-mix(in srgb, ${layerColour(layer)} 28%, transparent)` },
    title: `${title} · ${t('ui.tokens', { count: tokens })}`,
    className: clsx(
      'absolute overflow-hidden rounded-sm text-[11px] leading-4 hover:saturate-200',
      atStart ? 'bg-accent/25' : 'bg-managed/18',
    ),
  };
  const words = width > 44 && height > 12 && (
    <span
      className={clsx('block px-1.5', height > 22 && 'py-1')}
      style={height > 22 ? {} : { lineHeight: `${height}px` }}
    >
      <span className="block truncate font-medium">{label}</span>
      {height > 38 && <span className="tabular-nums opacity-80">{format.number(tokens)}</span>}
    </span>
  );
  return path ? (
    <Link tabIndex={-1} href={href('/file', { project, path })} {...look}>
      {words}
    </Link>
  ) : (
    <div {...look}>{words}</div>
  );
}

interface TilesProps {
  tiles: Tile[];
  width: number;
  height: number;
  project: string;
}

function Tiles({ tiles, width, height, project }: TilesProps) {
  const root = hierarchy<Tile>({ label: '', title: '', tokens: 0, atStart: false, children: tiles });
  const layOut = treemap<Tile>()
    .tile(wideTiles)
    .size([width, height])
    .round(true)
    .paddingInner(({ height: levelsBelow }) => (levelsBelow > 1 ? 3 * GAP : GAP))
    .paddingTop((node) => (hasHeading(node) ? HEADING_HEIGHT : 0));
  const placed = layOut(root.sum(({ tokens, children }) => (children ? 0 : tokens)));
  return (
    <div className="relative" style={{ height }}>
      {placed
        .descendants()
        .slice(1)
        .map((node) => (
          <Face
            key={`${node.depth} ${node.parent?.data.title} ${node.data.path} ${node.data.title}`}
            node={node}
            project={project}
          />
        ))}
    </div>
  );
}

/**
 * Tiles whose areas are their tokens. Each band runs across under its heading, so the thinnest still has its name.
 * The tables below hold the same figures, so the map is hidden from screen readers.
 */
export function CostMap({ bands, project }: { bands: Tile[]; project: string }) {
  const [width, setWidth] = useState(0);
  const measure = useCallback((box: HTMLDivElement) => {
    const observer = new ResizeObserver(() => setWidth(box.clientWidth));
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  const count = bands.flatMap((band) => hierarchy(band).leaves()).length;
  const height = count > 20 ? 300 : count > 4 ? 200 : 96;
  const total = sumOf(bands);
  return (
    <div ref={measure} aria-hidden data-cost-map className="space-y-2">
      {bands.map((band) => (
        <div key={band.label}>
          <Heading tile={band} />
          <Tiles
            tiles={band.children ?? []}
            width={width}
            height={Math.max(THINNEST, Math.round((height * band.tokens) / total))}
            project={project}
          />
        </div>
      ))}
    </div>
  );
}
