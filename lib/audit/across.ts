import { BUILD } from '../base/build';
import { hashOf } from '../base/hash';
import { perList } from '../base/per-list';
import { perObject } from '../base/per-object';
import { inTurn } from '../base/slices';
import { CacheFile } from '../store/cache';
import { Disk } from '../system/disk/disk';
import { nodeVolume } from '../system/disk/node-volume';
import { runOnTexts, type Task } from '../system/pool';
import type { Catalogue } from '../workspace/catalogue';
import { identityOf } from '../workspace/identities';
import { readAuditConfig } from './config';
import { type NotePrint, type Prints, printsOf, suspectsIn } from './prints';
import { findRepeats, hitOf, type Repeat, repeatedAcrossProjects } from './rules/repeated-across-projects';
import { findingsOf } from './run-rules';
import type { Finding } from './types';

const RULE = 'repeated-across-projects';

export const SUSPECTS_TASK: Task<readonly Prints[], NotePrint[]> = { name: 'suspects', run: suspectsIn };

/** `versions` stands for the suspects' texts, which the task reads. */
type Comparison = { suspects: NotePrint[]; repositories: Record<string, string>; versions: string[] };

export const REPEATS_TASK: Task<Comparison, Repeat[]> = {
  name: 'repeats',
  run: ({ suspects, repositories }) => findRepeats(new Disk(nodeVolume), suspects, repositories),
};

/** Runs a task, unless its last run was given the same. */
async function keptRun<Input, Output>(
  { store, pool }: Catalogue,
  task: Task<Input, Output>,
  input: Input,
  key: string,
) {
  const file = new CacheFile<{ key: string; output: Output }>(store.dataDir, 'cache/across', task.name);
  const [hash, kept] = [hashOf(BUILD + key), file.read()];
  if (kept?.key === hash) return kept.output;
  const output = await runOnTexts(pool, task, input, []);
  file.write({ key: hash, output });
  return output;
}

/** Most edits change no print, and comparing them is the slow part. */
const suspectsFor = perObject((catalogue: Catalogue) =>
  perList((prints: readonly Prints[]) => keptRun(catalogue, SUSPECTS_TASK, prints, prints.join())),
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
  const repeats = await keptRun(catalogue, REPEATS_TASK, comparison, JSON.stringify(comparison));
  const hits = repeats.map((repeat) => hitOf(disk, repeat));
  return findingsOf(RULE, repeatedAcrossProjects.level, '', hits);
}

/** The same for every project of the machine. */
export async function findingsAcrossAll(catalogue: Catalogue): Promise<Finding[]> {
  const surveys = await inTurn(catalogue.projects(), (project) => catalogue.survey(project));
  const printed = surveys.map((survey) => ({ prints: printsOf(survey) }));
  return findingsAcross(catalogue, printed);
}
