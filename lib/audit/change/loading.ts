// What a change does to the text that Claude gets.

import { isDeepStrictEqual } from 'node:util';
import { parentOf } from '../../base/slash-paths';
import { tokensOfLines } from '../../document/tokens';
import { isSkill } from '../../loader/skills';
import { walkFolderCosts } from '../../projects/cost/folder-costs';
import { type MemoryFile, startupTokens } from '../../projects/survey';
import type { ProjectFacts } from '../rule';

/** When Claude gets a file. `folder` is absolute. */
export interface Loads {
  when: 'start' | 'scoped' | 'nested' | 'agent';
  patterns?: string[];
  folder?: string;
  tokens: number;
}

export interface LoadingOfFile {
  path: string;
  kind: 'started' | 'stopped' | 'scope-lost' | 'rescoped';
  /** Its earlier path, where it moved. */
  from?: string;
  before?: Loads;
  after?: Loads;
}

export interface Tokens {
  before: number;
  after: number;
}

export type LoadingChange = ReturnType<typeof loadingChange>;

function loadsOf(file?: MemoryFile): Loads | undefined {
  if (!file?.lines || file.status === 'skipped' || file.role === 'topic' || isSkill(file)) return undefined;
  const { status, scope, nestedIn, agent } = file;
  const tokens = tokensOfLines(file.lines);
  if (status !== 'on-demand') return { when: 'start', tokens };
  if (agent) return { when: 'agent', tokens };
  return scope
    ? { when: 'scoped', patterns: [...scope.patterns], folder: scope.base, tokens }
    : { when: 'nested', folder: nestedIn, tokens };
}

function changeOf(file?: MemoryFile, old?: MemoryFile): LoadingOfFile[] {
  const [before, after] = [loadsOf(old), loadsOf(file)];
  if (isDeepStrictEqual(before && { ...before, tokens: 0 }, after && { ...after, tokens: 0 })) return [];
  const hasLostScope = before?.patterns && !after?.patterns;
  const kind = !before ? 'started' : !after ? 'stopped' : hasLostScope ? 'scope-lost' : 'rescoped';
  const path = (file ?? old)?.path ?? '';
  return [{ path, kind, from: old?.path === path ? undefined : old?.path, before, after }];
}

/** A folder is left out where it changes by as much as the one above it. */
function folderChanges(before: ProjectFacts, after: ProjectFacts): (Tokens & { path: string })[] {
  const summary = ({ survey }: ProjectFacts) =>
    survey.context?.entries.map(({ path, reason, content }) => [path, reason, content?.hash]);
  if (isDeepStrictEqual(summary(before), summary(after))) return [];
  // Both sides are measured on today's folders, so that only a change of memory shows.
  const costsOf = ({ disk, machine, survey }: ProjectFacts): Map<string, number> => {
    const costs = walkFolderCosts(disk, machine, { ...survey, tree: after.survey.tree });
    return new Map(Array.from(costs, ({ name, tokens }) => [name, tokens]));
  };
  const [old, now] = [costsOf(before), costsOf(after)];
  const tokensIn = (costs: Map<string, number>, name: string): number =>
    costs.get(name) ?? (name ? tokensIn(costs, parentOf(name)) : 0);
  const deltaIn = (name: string): number => tokensIn(now, name) - tokensIn(old, name);
  return [...new Set([...old.keys(), ...now.keys()])]
    .filter((name) => deltaIn(name) !== 0 && (name === '' || deltaIn(name) !== deltaIn(parentOf(name))))
    .sort((a, b) => Math.abs(deltaIn(b)) - Math.abs(deltaIn(a)) || (a < b ? -1 : 1))
    .map((name) => ({
      path: after.disk.path.join(after.survey.project.path, name),
      before: tokensIn(old, name),
      after: tokensIn(now, name),
    }));
}

export function loadingChange(before: ProjectFacts, after: ProjectFacts, former: Map<MemoryFile, MemoryFile>) {
  const kept = new Set(former.values());
  return {
    files: [
      ...after.files.flatMap((file) => changeOf(file, former.get(file))),
      ...before.files.flatMap((old) => (kept.has(old) ? [] : changeOf(undefined, old))),
    ],
    startup: { before: startupTokens(before.survey), after: startupTokens(after.survey) },
    folders: folderChanges(before, after),
  };
}
