import { lineOf } from '../../document/parse';
import { committedTexts, dateLine } from './line-dates';
import { below } from './readings';
import type { Repository } from './repository';
import type { Claim, EarlierText, Source, Written } from './types';

type DatedClaim = { source: Source; mention: Pick<Claim['mention'], 'written' | 'line'> };

/** Says when the line of a claim was written: by blame where git tracks it, and else by what its source knows. */
export function claimDater(repositories: readonly Repository[]): (claim: DatedClaim) => Promise<Written> {
  const known = new Map<Source, Promise<EarlierText[][]>>();
  const blamed = async (source: Source): Promise<EarlierText[]> => {
    for (const repository of repositories) {
      const path = below(repository.checkout.root, source.path);
      if (path && repository.checkout.files.has(path))
        return committedTexts(repository.checkout, await repository.history(), path);
    }
    return [];
  };
  return async ({ source, mention }) => {
    const loading = known.get(source) ?? Promise.all([blamed(source), source.texts()]);
    known.set(source, loading);
    const line = { text: lineOf(source.content, mention.line), mentioned: mention.written };
    const [committed = [], others = []] = await loading;
    return dateLine(line, committed) ?? dateLine(line, others) ?? { time: source.content.mtimeMs };
  };
}
