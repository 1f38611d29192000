import { basename } from 'node:path';
import { remembered } from '../../base/remembered';
import { lineOf } from '../../document/parse';
import { FIRST_DAY, MAX_EARLIER_STEPS } from '../repository/load-history';
import { committedTexts, dateLine, MAX_VERSIONS, type Mentioned } from './line-dates';
import { below } from './readings';
import type { Repository, Surroundings } from './repository';
import type { Source, Written } from './types';

export type DateOf = (claim: { source: Source; mention: Mentioned }) => Promise<Written>;

/** What every part of a check works with. */
export interface Checking extends Surroundings {
  /** The innermost first. */
  repositories: readonly Repository[];
  dateOf: DateOf;
}

/** Says when the line of a claim was written: by blame where git tracks it, and else by what its source knows. */
export function claimDater(repositories: readonly Repository[]): DateOf {
  const textsOf = remembered(async (source: Source) => {
    const pathIn = ({ checkout }: Repository): string => below(checkout.root, source.path) ?? '';
    const tracker = repositories.find((each) => each.checkout.files.has(pathIn(each)));
    const path = tracker ? pathIn(tracker) : '';
    const blamed = tracker?.history().then((history) => committedTexts(tracker.checkout, history, path));
    const [committed = [], others] = await Promise.all([blamed, source.texts()]);
    return { tracker, path, committed, others };
  });
  return async ({ source, mention }) => {
    const line = lineOf(source.content, mention.line);
    const { tracker, path, committed, others } = await textsOf(source);
    const written = dateLine(line, mention, committed);
    if (written && written.commit === committed[MAX_VERSIONS - 1]?.commit)
      tracker?.notePassed('versions', MAX_VERSIONS, path);
    const date = written ?? dateLine(line, mention, others) ?? { time: source.content.mtimeMs };
    for (const repository of date.time < FIRST_DAY ? repositories : [])
      if ((await repository.history()).mainLine[0]?.hidesPast)
        repository.notePassed('past', MAX_EARLIER_STEPS, basename(source.path));
    return date;
  };
}
