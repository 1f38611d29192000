import { groupBy } from '../../base/group-by';
import { perObject } from '../../base/per-object';
import { remembered } from '../../base/remembered';
import { type Mention, mentionsOf } from '../../document/claims/mentions';
import { isPlainlyPath } from '../../document/claims/paths';
import { saysGone, saysPresent } from '../../document/claims/stance';
import { documentOf } from '../../document/model';
import { aboutClaim } from '../places';
import type { Hit, ProjectFacts, TextFile } from '../rule';
import { isLog, isProseForClaude } from '../scope';
import { checkPath, isBeside, wouldLieHere } from './path-check';
import { isIndexLink, messageOf, proofOf, reliesOn } from './proven';
import { scriptCheck } from './script-check';

interface NotFound {
  file: TextFile;
  mention: Mention;
}

/** Returns a test for whether a word that is plainly a path or script is there. It gives undefined for any other. */
export function presenceCheck(facts: ProjectFacts): (file: TextFile, mention: Mention) => boolean | undefined {
  const checkScript = scriptCheck(facts);
  const untracked = new Set(facts.references.untracked);
  const { probe, survey } = facts;
  // `src/billing` is a path in a project that has `src`, and `origin/main` is none.
  const startsInProject = (written: string): boolean =>
    /^[\w-]+\/[^/]/.test(written) && probe.isFolder(probe.child(survey.project.path, written.split('/', 1)[0] ?? ''));
  return (file, mention) => {
    const { kind, written, command } = mention;
    if (command) return checkScript(file, mention) || (command.isScript ? checkScript(file, mention) : undefined);
    const isPath =
      kind === 'path' && (isPlainlyPath(written) || (isPlainlyPath(`${written}/`) && startsInProject(written)));
    const isThere = isPath ? checkPath(facts, file, written.normalize('NFC')) : undefined;
    return isThere || (untracked.has(written) ? undefined : isThere);
  };
}

type Kind = 'path' | 'script';

/** Several rules ask. */
const answers = perObject((facts: ProjectFacts) =>
  remembered((kind: Kind) => withoutOtherHomes(findAbsent(facts, kind))),
);

/** The paths or scripts that are not there and get no warning: there is no proof, or their line tells of a past day. */
export const notFound = (facts: ProjectFacts, kind: Kind): NotFound[] => answers(facts)(kind);

/** A file that names this many paths in folders which the project lacks, and few that it has, is about another place. */
const MIN_STRANGERS = 2;
const USUAL_FOLDER = /^(?:\.\/)?(?:src|lib|docs|scripts|tests?)\//;

/** Those of a file's absent paths that would lie in this project or home. `presentCount` of its paths are there. */
function ofThisProject(facts: ProjectFacts, file: TextFile, absent: Mention[], presentCount: number): Mention[] {
  const isSure = ({ written }: Mention): boolean => isBeside(facts, file, written);
  const strangers = new Set(absent.filter((each) => !isSure(each) && !wouldLieHere(facts, each.written)));
  if (strangers.size >= MIN_STRANGERS && strangers.size > presentCount) return absent.filter(isSure);
  return absent.filter((each) => !strangers.has(each) || USUAL_FOLDER.test(each.written));
}

/** Memory that misses this many things in the home folder was written on another machine. */
const MAX_MISSED_AT_HOME = 3;

function withoutOtherHomes(all: NotFound[]): NotFound[] {
  const isAtHome = ({ mention }: NotFound): boolean => mention.written.startsWith('~/');
  const missed = new Set(all.filter(isAtHome).map(({ mention }) => mention.written));
  return missed.size > MAX_MISSED_AT_HOME ? all.filter((each) => !isAtHome(each)) : all;
}

function findAbsent(facts: ProjectFacts, kind: Kind): NotFound[] {
  const isThere = presenceCheck(facts);
  return facts.texts.filter(isProseForClaude).flatMap((file) => {
    const { content } = file;
    const mentions = mentionsOf(content).filter((each) => each.kind === kind && !each.isGuess);
    if (mentions.length === 0) return [];
    const isExample = ({ line }: Mention): boolean =>
      kind === 'path' && documentOf(content).lines[line - 1]?.kind === 'code';
    const named = [...groupBy(mentions, ({ written }) => written).values()];
    const recounted = named.flatMap((all) =>
      proofOf(facts, file, all[0]) && !all.some((each) => reliesOn(file, each))
        ? (all.find((each) => !saysGone(content, each)) ?? [])
        : [],
    );
    const states = named.map((all) =>
      isLog(file) || proofOf(facts, file, all[0]) ? undefined : isThere(file, all[0]),
    );
    const absent = named.filter((_, at) => states[at] === false);
    const firsts = absent.map(([first]) => first);
    const here = new Set(kind === 'path' ? ofThisProject(facts, file, firsts, states.filter(Boolean).length) : firsts);
    const unproven = absent.flatMap(
      (all) => (here.has(all[0]) && all.find((each) => !isExample(each) && saysPresent(content, each))) || [],
    );
    return [...recounted, ...unproven]
      .sort((a, b) => a.start - b.start)
      .flatMap((mention) => (isIndexLink(file, mention) ? [] : { file, mention }));
  });
}

/** A hint for each that is not found. Its values serve both the message and the repair. */
export function notFoundHints<Data extends Record<string, string>>(
  facts: ProjectFacts,
  kind: Kind,
  valuesOf: (mention: Mention) => Data,
): Hit<Data>[] {
  return notFound(facts, kind).map(({ file, mention }) => {
    const proof = proofOf(facts, file, mention);
    const values = valuesOf(mention);
    const message = proof && messageOf(proof);
    return { ...aboutClaim(file, [mention]), key: mention.written, message, values, data: values };
  });
}
