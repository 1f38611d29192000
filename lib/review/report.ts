import { localDay } from '../base/days';
import { fenced } from '../base/escape';
import { groupBy } from '../base/group-by';
import { patchLines } from '../document/diff/patch';
import type { DescribedChange } from '../history/compare';
import type { Translate } from '../i18n/message';
import { shortPath } from '../i18n/short-path';
import { DECISIONS, type FinishedReview } from './record';

const FIGURES = ['files', 'indexLines', 'tokens', 'findings'] as const;

const literal = (text: string): string => text.replace(/[\\`*_[\]<>|#~]/g, '\\$&').replace(/\s+/g, ' ');

/** A finished review as Markdown, with its secrets masked. */
export function reviewReport(
  name: string,
  review: FinishedReview,
  changes: readonly DescribedChange[],
  home: string,
  t: Translate,
): string {
  const decided = groupBy(review.queue, ({ decision }) => decision);
  const nameOf = (path: string): string => literal(shortPath(path, home));
  const lines = [
    `# ${t('review.reportTitle', { name: literal(name), date: localDay(review.finishedAt) })}`,
    '',
    `| | ${t('review.before')} | ${t('review.after')} |`,
    '| --- | ---: | ---: |',
    ...FIGURES.map((key) => `| ${t(`review.figure.${key}`)} | ${review.before[key]} | ${review.after[key]} |`),
    '',
    ...DECISIONS.flatMap((decision) => {
      const files = decided.get(decision)?.map(({ path }) => `  - ${nameOf(path)}`);
      return files ? [`- ${t(`review.decision.${decision}`)}: ${files.length}`, ...files] : [];
    }),
    ...changes.flatMap(({ path, movedFrom, diff }) => {
      const heading = `## ${movedFrom ? `${nameOf(movedFrom)} → ` : ''}${nameOf(path)}`;
      if (movedFrom && diff?.added === 0 && diff.removed === 0) return ['', heading];
      return ['', heading, '', diff ? fenced(patchLines(diff).join('\n'), 'diff') : t('history.purged')];
    }),
  ];
  return `${lines.join('\n')}\n`;
}
