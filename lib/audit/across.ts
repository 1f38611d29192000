import { BUILD } from '../base/build';
import { hashOf } from '../base/hash';
import { perList } from '../base/per-list';
import { perObject } from '../base/per-object';
import { inTurn } from '../base/slices';
import { CacheFile } from '../store/cache';
import { Disk } from '../system/disk/disk';
import { nodeVolume } from '../system/disk/node-volume';
import { task } from '../system/pool';
import type { Catalogue } from '../workspace/catalogue';
import { identityOf } from '../workspace/identities';
import { readAuditConfig } from './config';
import { type NotePrint, type Prints, printsOf, suspectsIn } from './prints';
import { findRepeats, hitOf, repeatedAcrossProjects } from './rules/repeated-across-projects';
import { findingsOf } from './run-rules';
import type { Finding } from './types';

const RULE = 'repeated-across-projects';

/** `versions` stands for the suspects' texts, which the task reads. */
type Comparison = { suspects: NotePrint[]; repositories: Record<string, string>; versions: string[] };

/** Makes a task that is not run again while its last run was given the same `key`. */
function keptTask<Input, Output>(name: string, work: (input: Input) => Output) {
  const run = task(name, work, () => 0);
  return async ({ store, pool }: Catalogue, input: Input, key: string): Promise<Output> => {
    const file = new CacheFile<{ key: string; output: Output }>(store.dataDir, 'cache/across', name);
    const [hash, kept] = [hashOf(BUILD + key), file.read()];
    if (kept?.key === hash) return kept.output;
    const output = await run(pool, input);
    file.write({ key: hash, output });
    return output;
  };
}

const findSuspects = keptTask('suspects', suspectsIn);
const compareSuspects = keptTask('repeats', ({ suspects, repositories }: Comparison) =>
  findRepeats(new Disk(nodeVolume), suspects, repositories),
);

/** Most edits change no print, and comparing them is the slow part. */
const suspectsFor = perObject((catalogue: Catalogue) =>
  perList((prints: readonly Prints[]) => findSuspects(catalogue, prints, prints.join())),
);

/** The findings that only several projects together have, dismissed ones included. */
export async function findingsAcross(catalogue: Catalogue, audits: readonly { prints: Prints }[]): Promise<Finding[]> {
  const { disk, store } = catalogue;
  if (audits.length < 2 || readAuditConfig(store).rulesOff.includes(RULE)) return [];
  const suspects = await suspectsFor(catalogue)(audits.map(({ prints }) => prints));
  if (suspects.length === 0) return [];
  const repositories = Object.fromEntries(
    catalogue.projects().map((project) => [project.path, identityOf(catalogue, project)?.id ?? project.root]),
  );
  const versions = disk.contentsOf(suspects.map(({ path }) => path)).map(({ hash }) => hash);
  const comparison = { suspects, repositories, versions };
  const repeats = await compareSuspects(catalogue, comparison, JSON.stringify(comparison));
  const hits = repeats.map((repeat) => hitOf(disk, repeat));
  return findingsOf(RULE, repeatedAcrossProjects.level, '', hits);
}

/** The same for every project of the machine. */
export async function findingsAcrossAll(catalogue: Catalogue): Promise<Finding[]> {
  const surveys = await inTurn(catalogue.projects(), (project) => catalogue.survey(project));
  const printed = surveys.map((survey) => ({ prints: printsOf(survey) }));
  return findingsAcross(catalogue, printed);
}
