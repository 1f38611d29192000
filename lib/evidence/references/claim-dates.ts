import { lineOf } from '../../document/parse';
import { committedTexts, dateLine, MAX_VERSIONS } from './line-dates';
import { below } from './readings';
import type { Repository } from './repository';
import type { Claim, EarlierText, Source, Written } from './types';

type DatedClaim = { source: Source; mention: Pick<Claim['mention'], 'written' | 'line'> };

/** Says when the line of a claim was written: by blame where git tracks it, and else by what its source knows. */
export function claimDater(repositories: readonly Repository[]): (claim: DatedClaim) => Promise<Written> {
  const known = new Map<Source, Promise<EarlierText[][]>>();
  const trackerOf = (source: Source): { repository: Repository; path: string } | undefined => {
    for (const repository of repositories) {
      const path = below(repository.checkout.root, source.path);
      if (path && repository.checkout.files.has(path)) return { repository, path };
    }
    return undefined;
  };
  const blamed = async (source: Source): Promise<EarlierText[]> => {
    const found = trackerOf(source);
    return found ? committedTexts(found.repository.checkout, await found.repository.history(), found.path) : [];
  };
  return async ({ source, mention }) => {
    const loading = known.get(source) ?? Promise.all([blamed(source), source.texts()]);
    known.set(source, loading);
    const line = { text: lineOf(source.content, mention.line), mentioned: mention.written };
    const [committed = [], others = []] = await loading;
    const written = dateLine(line, committed);
    const cutOff = written && written.commit === committed[MAX_VERSIONS - 1]?.commit ? trackerOf(source) : undefined;
    cutOff?.repository.notePassed('versions', MAX_VERSIONS, cutOff.path);
    return written ?? dateLine(line, others) ?? { time: source.content.mtimeMs };
  };
}
