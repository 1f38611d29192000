import { clsx } from 'clsx';
import { layerColour } from '@/components/ui';
import type { Layer } from '@/lib/loader/types';
/** Estimated tokens, stacked by layer. The figures must stand beside it in words. */
export function LayerBar({
  parts,
  rest = 0,
  className,
}: {
  parts: readonly { layer: Layer; tokens: number }[];
  /** The tokens by which it falls short of its full length. */
  rest?: number;
  className: string;
}) {
  return (
    <div aria-hidden className={clsx('flex gap-px overflow-hidden rounded-full bg-line', className)}>
      {parts.map(
        ({ layer, tokens }) =>
          tokens > 0 && (
            <div key={layer} className="min-w-0.5" style={{ flex: tokens, background: layerColour(layer) }} />
          ),
      )}
      {rest > 0 && <div style={{ flex: rest }} />}
    </div>
  );
}
