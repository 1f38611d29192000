import { isRecord } from '../../base/is-record';
import { remembered } from '../../base/remembered';
import type { Mention } from '../../document/claims/mentions';
import { type Manifest, manifestOf, PACKAGE_JSON } from '../../evidence/references/scripts';
import { readJson } from '../../loader/json-file';
import { filesOf } from '../../projects/source-tree';
import type { MemoryFile } from '../../projects/survey';
import type { ProjectFacts } from '../rule';
import { isAboutProject } from '../scope';

/** `yarn run` and `bun run` also start an installed program. */
function programsOf({ probe }: ProjectFacts, manifest: string): string[] {
  const { data } = readJson(probe, manifest);
  return [
    ...[data?.dependencies, data?.devDependencies].flatMap((group) => Object.keys(isRecord(group) ? group : {})),
    ...probe.list(probe.path.join(manifest, '..', 'node_modules', '.bin')),
  ];
}

/** The names that a project's manifests define. Undefined where there are none, or they cannot all be known. */
function definedNames(facts: ProjectFacts, manifest: Manifest): Set<string> | undefined {
  const { probe } = facts;
  const { tree, project, context } = facts.survey;
  const root = context?.repository?.root ?? project.path;
  const among = (folder: string, files: readonly string[]): string[] =>
    files.filter((file) => manifest.files.test(file)).map((file) => probe.path.join(folder, file));
  const paths = [
    ...among(project.path, filesOf(tree)),
    ...(root === project.path ? [] : among(root, probe.list(root))),
  ];
  if (!tree.complete || paths.length === 0) return undefined;
  const names = new Set<string>();
  for (const path of paths) {
    const text = probe.text(path);
    const scripts = text === undefined ? undefined : manifest.scriptsIn(text);
    if (!scripts) return undefined;
    for (const name of [...scripts.keys(), ...(manifest === PACKAGE_JSON ? programsOf(facts, path) : [])])
      names.add(name);
  }
  return names;
}

/** Returns a test for whether a script that a file names is defined. It gives undefined where that cannot be known. */
export function scriptCheck(facts: ProjectFacts): (file: MemoryFile, mention: Mention) => boolean | undefined {
  const definedBy = remembered((manifest: Manifest) => definedNames(facts, manifest));
  return (file, { written, command }) =>
    command && isAboutProject(facts, file) ? definedBy(manifestOf(command.tool))?.has(written) : undefined;
}
