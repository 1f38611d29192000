import type { TextDiff } from './text-diff';

/** A diff as the lines of a unified patch. */
export function patchLines({ lines }: TextDiff): string[] {
  const shown = new Set(
    lines.flatMap(({ kind }, at) => (kind === 'same' ? [] : [-2, -1, 0, 1, 2].map((by) => at + by))),
  );
  return lines.flatMap(({ kind, text, before, after }, at) => {
    if (!shown.has(at)) return [];
    const line = { same: ' ', removed: '-', added: '+' }[kind] + text;
    return at > 0 && shown.has(at - 1) ? [line] : [`@@ ${after ?? before} @@`, line];
  });
}
