import { basename } from 'node:path';
import { remembered } from '../../base/remembered';
import { lineOf } from '../../document/parse';
import { FIRST_DAY, MAX_EARLIER_STEPS } from '../repository/load-history';
import { committedTexts, dateLine, MAX_VERSIONS } from './line-dates';
import { below } from './readings';
import type { Repository } from './repository';
import type { Claim, EarlierText, Source, Written } from './types';

/** `lead` is what stands before a number. */
type DatedClaim = { source: Source; mention: Pick<Claim['mention'], 'written' | 'line'> & { lead?: string } };

export type DateOf = (claim: DatedClaim) => Promise<Written>;

/** Says when the line of a claim was written: by blame where git tracks it, and else by what its source knows. */
export function claimDater(repositories: readonly Repository[]): DateOf {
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
  const textsOf = remembered((source: Source) => Promise.all([blamed(source), source.texts()]));
  return async ({ source, mention }) => {
    const line = { text: lineOf(source.content, mention.line), mentioned: mention.written, lead: mention.lead };
    const [committed, others] = await textsOf(source);
    const written = dateLine(line, committed);
    const cutOff = written && written.commit === committed[MAX_VERSIONS - 1]?.commit ? trackerOf(source) : undefined;
    cutOff?.repository.notePassed('versions', MAX_VERSIONS, cutOff.path);
    const date = written ?? dateLine(line, others) ?? { time: source.content.mtimeMs };
    for (const repository of date.time < FIRST_DAY ? repositories : [])
      if ((await repository.history()).mainLine[0]?.hidesPast)
        repository.notePassed('past', MAX_EARLIER_STEPS, basename(source.path));
    return date;
  };
}
