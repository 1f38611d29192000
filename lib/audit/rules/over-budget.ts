import { tokensOfLines } from '../../document/tokens';
import { tokensOfEntries } from '../../loader/entry';
import { lineAt } from '../../loader/settings-files';
import type { Entry } from '../../loader/types';
import { folderCostsOf } from '../../projects/cost/folder-costs';
import type { Hit, Rule } from '../rule';

/** `folder` is relative to the start folder, and missing for the start-up text. `related` holds the largest files. */
interface Data {
  folder?: string;
  tokens: number;
  budget: number;
}

const MAX_FILES_NAMED = 3;

export const overBudget: Rule<Data> = {
  level: 'error',
  offers: ['open'],

  find({ config: { budget: budgets = {} }, configPath, team, disk, machine, survey }) {
    const { context, project } = survey;
    if (!context) return [];
    const root = context.repository?.root ?? project.path;
    // A team's budget must not fail on one member's private files.
    const isShared = ({ layer, path }: Entry): boolean =>
      (layer === 'project' || layer === 'rules') && disk.contains(root, path);
    const path = team && !team.fault ? team.path : configPath;
    const check = (entries: readonly Entry[], budget: number, folder?: string): Hit<Data>[] => {
      const shared = entries.filter(isShared).sort((a, b) => tokensOfLines(b.lines) - tokensOfLines(a.lines));
      const tokens = tokensOfEntries(shared);
      if (tokens <= budget) return [];
      const part = folder === undefined ? 'startup' : 'folder';
      const hit: Hit<Data> = {
        path,
        line: lineAt(disk, path, ['budget', part]),
        key: `${disk.relative(root, project.path)}\0${part}\0${folder}`,
        about: String(tokens),
        related: shared.slice(0, MAX_FILES_NAMED).map((entry) => ({ path: entry.path, line: 1 })),
        message: { id: `rules.over-budget.${part}`, values: { tokens, budget, folder: folder ?? '' } },
        data: { folder, tokens, budget },
      };
      return [hit];
    };
    const { startup, folder } = budgets;
    const atStart = startup === undefined ? [] : check(context.startup, startup);
    if (folder === undefined) return atStart;
    const costs = folderCostsOf(disk, machine, survey).filter(({ own }) => own.some(isShared));
    return [...atStart, ...costs.flatMap(({ name, entries }) => check(entries, folder, name || '.'))];
  },
};
