import { countLevels } from '../audit/run-rules';
import { groupBy } from '../base/group-by';
import { perObject } from '../base/per-object';
import { entriesAtStart, tokensOfEntries } from '../loader/entry';
import { startupTokens } from '../projects/survey';
import { isStale } from './items';
import type { Overview } from './overview';
import { countProblems } from './problems';

/** A project's figures. */
export const summaryOf = perObject(({ survey, items, open }: Overview) => {
  const live = items.filter(({ file }) => !file.archived);
  const byLayer = groupBy(entriesAtStart(survey.context), ({ layer }) => layer);
  return {
    files: live.length,
    notes: live.filter(({ file }) => file.role === 'topic').length,
    stale: live.filter(isStale).length,
    tokens: startupTokens(survey),
    layers: [...byLayer].map(([layer, entries]) => ({ layer, tokens: tokensOfEntries(entries) })),
    meter: survey.folders[0]?.index.meter,
    counts: countLevels(open),
    problems: countProblems(open),
    level: open[0]?.level,
    worst: open[0]?.rule,
  };
});
