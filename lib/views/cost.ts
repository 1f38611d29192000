import { maskSecrets } from '../document/secrets';
import { CONTEXT_WINDOW, tokensOfLines } from '../document/tokens';
import { costOf } from '../inventory/cost';
import { tokensOfEntries } from '../loader/entry';
import type { Entry } from '../loader/types';
import type { Survey } from '../projects/survey';
import { needsConfirmation } from '../store/chosen-folders';
import type { Environment } from '../store/environment';

/** A project's cost as `cost --json` and the route give it. */
export async function describeCost(environment: Environment, survey: Survey) {
  const { disk, machine } = environment;
  const { startup, folders, sections } = await costOf(disk, machine, survey);
  const cwd = survey.context?.cwd ?? survey.project.path;
  const fileOf = ({ path, layer, lines }: Entry) => ({ path, layer, tokens: tokensOfLines(lines) });
  return {
    cwd,
    contextWindow: CONTEXT_WINDOW,
    startup: { tokens: tokensOfEntries(startup), files: startup.map(fileOf).sort((a, b) => b.tokens - a.tokens) },
    folders: folders.map(({ name, tokens, entries, own }) => ({
      path: disk.path.join(cwd, name),
      name: name || '.',
      tokens,
      ownTokens: tokensOfEntries(own),
      files: entries.map((entry) => ({ ...fileOf(entry), isOwn: own.includes(entry) })),
    })),
    sections: sections.map(({ entry, title, line, tokens }) => {
      const held = needsConfirmation(environment.store, entry);
      return { path: entry.path, layer: entry.layer, line, title: maskSecrets(title), tokens, held };
    }),
    /** False where the project's files were not all listed, so that folders may be missing. */
    complete: survey.tree.complete,
  };
}

export type CostView = Awaited<ReturnType<typeof describeCost>>;
