import { BUILD } from '../base/build';
import { hashOf } from '../base/hash';
import { perList } from '../base/per-list';
import { perObject } from '../base/per-object';
import { inTurn } from '../base/slices';
import { CacheFile } from '../store/cache';
import type { Store } from '../store/store';
import { Memo } from '../system/disk/memo';
import type { Catalogue } from '../workspace/catalogue';
import { identityOf } from '../workspace/identities';
import { readAuditConfig } from './config';
import { type NotePrint, type Prints, printsOf, suspectsIn } from './prints';
import { findRepeated, repeatedAcrossProjects } from './rules/repeated-across-projects';
import { findingsOf } from './run-rules';
import type { Finding } from './types';

const RULE = 'repeated-across-projects';

/** Most edits change no print, and comparing them is the slow part. */
function keptSuspects(dataDir: string, prints: readonly Prints[]): NotePrint[] {
  const file = new CacheFile<{ key: string; suspects: NotePrint[] }>(dataDir, 'cache/across', RULE);
  const [key, kept] = [hashOf(BUILD + prints.join()), file.read()];
  if (kept?.key === key) return kept.suspects;
  const suspects = suspectsIn(prints);
  file.write({ key, suspects });
  return suspects;
}

const suspectsFor = perObject(({ dataDir }: Store) =>
  perList((prints: readonly Prints[]) => keptSuspects(dataDir, prints)),
);

/** The suspects are compared again only after one of them has changed. */
const repeatsAmong = perObject((catalogue: Catalogue) =>
  perObject((suspects: readonly NotePrint[]) => {
    const find = (): Finding[] => {
      const repositories = new Map(
        catalogue.projects().map((project) => [project.path, identityOf(catalogue, project)?.id ?? project.root]),
      );
      const hits = findRepeated(catalogue.disk, suspects, (project) => repositories.get(project) ?? project);
      return findingsOf(RULE, repeatedAcrossProjects.level, '', hits);
    };
    return new Memo(find);
  }),
);

/** The findings that only several projects together have, dismissed ones included. */
export function findingsAcross(catalogue: Catalogue, prints: readonly Prints[]): Finding[] {
  if (prints.length < 2 || readAuditConfig(catalogue.store).rulesOff.includes(RULE)) return [];
  const suspects = suspectsFor(catalogue.store)(prints);
  return suspects.length === 0 ? [] : repeatsAmong(catalogue)(suspects).get();
}

/** The same for every project of the machine. */
export async function findingsAcrossAll(catalogue: Catalogue): Promise<Finding[]> {
  const surveys = await inTurn(catalogue.projects(), (project) => catalogue.survey(project));
  return findingsAcross(catalogue, surveys.map(printsOf));
}
