import { inLanes, times } from '../../base/lanes';
import { remembered } from '../../base/remembered';
import { inSlices } from '../../base/slices';
import type { Mention } from '../../document/claims/mentions';
import { digitsOf, inMannerOf } from '../../document/claims/numerals';
import { isStatedAsTrue } from '../../document/claims/value-stance';
import { type StatedValue, statedValuesOf, valueKey } from '../../document/claims/values';
import { CacheFile } from '../../store/cache';
import type { Checking } from '../references/claim-dates';
import { proofsByFile } from '../references/proofs-by-file';
import { below } from '../references/readings';
import type { Repository } from '../references/repository';
import type { Source, ValueProof, Written } from '../references/types';
import type { Anchor, Subject } from './anchor';
import { codeLineAnchors } from './code-lines';
import { countAnchors } from './counts';
import { follow } from './follow';
import { homeAnchors, strayNamesOf } from './homes';
import { type KeySearch, type Keys, searchKeys } from './key-search';
import { managerAnchors } from './managers';
import { keysOf, settingAnchors } from './settings';
import { type Snapshot, snapshotsOf } from './snapshots';
import { versionAnchors } from './versions';

const KEYS_CACHE = 'cache/keys';
/** So many characters before a number tell its place in an earlier text. */
const LEAD_LENGTH = 20;
/** Values that are followed together share their reads from git, but each takes memory meanwhile. */
const AT_ONCE = 1000;

/** In a long line, a folder is not what every number is about. */
const isInReach = (path: Mention, { line, start, end, before, after }: StatedValue): boolean =>
  path.line !== line || (path.end >= start - before.length && path.start <= end + after.length);

async function subjectsIn(repository: Repository, now: Snapshot, sources: readonly Source[]): Promise<Subject[]> {
  const { root, files } = repository.checkout;
  const subjects: Subject[] = [];
  await inSlices(sources, (source) => {
    const base = below(root, source.bases[0] ?? root) ?? '';
    const pathOf = remembered((mention: Mention) => repository.pathNamed({ source, mention }, base));
    for (const value of statedValuesOf(source.content)) {
      const paths = value.paths.flatMap((mention) => pathOf(mention) ?? []);
      subjects.push({
        value: { ...value, written: digitsOf(value.written) },
        stated: value,
        source,
        now,
        present: repository.present,
        base,
        files: paths.filter((path) => files.has(path) && !/\.mdx?$/.test(path)),
        folders: value.paths
          .flatMap((mention) => (isInReach(mention, value) && pathOf(mention)) || [])
          .filter((path) => !files.has(path)),
      });
    }
  });
  return subjects;
}

/** A name that only an account or an example has is not worth a search of all the code. */
function keysToSearch(subject: Subject, strays: string[] = []): Keys | [] {
  const keys = strays.length > 0 ? { base: subject.base, names: strays, guesses: [] } : keysOf(subject);
  return keys.names.length === 0 || isStatedAsTrue(subject.source.content, subject.value) ? keys : [];
}

async function keyFinder({ checkout }: Repository, { dataDir, project }: Checking, keys: readonly Keys[]) {
  const cache = new CacheFile<KeySearch>(dataDir, KEYS_CACHE, `${project}\0${checkout.root}`);
  const { paths, search } = await searchKeys(checkout, keys, cache.read());
  if (search.words.length > 0) cache.write(search);
  return (word: string): string[] => paths.get(word) ?? [];
}

const respelled = ({ evidence, replacement, ...proof }: ValueProof, was: string): ValueProof => ({
  ...proof,
  evidence: { ...evidence, was, now: inMannerOf(was, evidence.now) },
  replacement: replacement && inMannerOf(was, replacement),
});

/** What one repository says of each value: a proof, that it holds, or nothing. */
async function askRepository(repository: Repository, checking: Checking, sources: readonly Source[]) {
  const snapshots = snapshotsOf(repository);
  const subjects = await subjectsIn(repository, snapshots.now, sources);
  const homes = subjects.filter(({ value }) => value.kind === 'home');
  const strays = new Map(await Promise.all(homes.map(async (each) => [each, await strayNamesOf(each)] as const)));
  const keys = subjects.flatMap((subject) => keysToSearch(subject, strays.get(subject)));
  const pathsWith = await keyFinder(repository, checking, keys);
  const anchored: { subject: Subject; anchors: Anchor[] }[] = [];
  for (const subject of subjects) {
    const anchors = [
      ...(await versionAnchors(subject)),
      ...settingAnchors(subject, pathsWith),
      ...countAnchors(subject),
      ...codeLineAnchors(subject),
      ...homeAnchors(subject, strays.get(subject) ?? [], pathsWith),
      ...managerAnchors(subject),
    ].filter(({ isLoose }) => !(isLoose && subject.source.isNote));
    if (anchors.length > 0 && isStatedAsTrue(subject.source.content, subject.value))
      anchored.push({ subject, anchors });
  }
  return inLanes(
    anchored,
    times(Math.min(anchored.length, AT_ONCE), async ({ subject: { source, value: plain, stated: value }, anchors }) => {
      let date: Promise<Written> | undefined;
      // An older line has this value only if it has its neighbours too: `i18n` holds an 8 as well.
      const mention = {
        line: value.line,
        written: value.before.slice(-2) + value.written + value.after.slice(0, 3),
        lead: value.before.slice(-LEAD_LENGTH),
      };
      const written = (): Promise<Written> => (date ??= checking.dateOf({ source, mention }));
      const timeline = { ...snapshots, history: () => repository.history(), written };
      const stated = value.kind === 'command' ? (value.written.split(' ')[0] ?? '') : plain.written;
      const verdicts = await Promise.all(anchors.map((anchor) => follow(anchor, stated, timeline)));
      const verdict = verdicts.find(Boolean);
      const isRespelled = typeof verdict === 'object' && plain.written !== value.written;
      return { source, value, verdict: isRespelled ? respelled(verdict, value.written) : verdict };
    }),
  );
}

/** Proves which stated values are outdated. One that any of the repositories bears out is not. */
export async function checkValues(checking: Checking, sources: readonly Source[]) {
  const asked = checking.repositories.map((each) => askRepository(each, checking, sources));
  const answers = (await Promise.all(asked)).flat();
  const holding = new Set(answers.flatMap(({ value, verdict }) => (verdict === 'holds' ? value : [])));
  return proofsByFile(
    answers.flatMap(({ source, value, verdict }) =>
      typeof verdict === 'object' && !holding.has(value) ? [[source.path, valueKey(value), verdict] as const] : [],
    ),
  );
}
