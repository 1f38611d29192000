import { groupBy } from '../../base/group-by';
import { isRecord } from '../../base/is-record';
import { commandsOf } from '../../document/claims/commands';
import { lineOf } from '../../document/parse';
import { readJson } from '../../loader/json-file';
import { locationAt } from '../quote';
import type { Facts, Rule } from '../rule';
import { isAboutProject, isProseForClaude } from '../scope';

interface Data {
  tool: string;
  name: string;
}

const MAX_MANIFESTS = 500;

/** The names that a project's manifests define. Undefined where there are none, or they cannot all be known. */
function definedNames({ probe, survey: { tree, project, context } }: Facts, forMake: boolean): Set<string> | undefined {
  const pattern = forMake ? /(?:^|\/)(?:(?:GNU)?[Mm]akefile|[^/]+\.mk)$/ : /(?:^|\/)package\.json$/;
  const root = context?.repository?.root ?? project.path;
  const paths = [
    ...tree.files.filter((file) => pattern.test(file)).map((file) => probe.path.join(project.path, file)),
    probe.path.join(root, forMake ? 'Makefile' : 'package.json'),
  ].filter((path) => probe.isFile(path));
  if (!tree.complete || paths.length === 0 || paths.length > MAX_MANIFESTS) return undefined;
  const names = new Set<string>();
  for (const path of paths) {
    if (forMake) {
      const targets = (probe.text(path) ?? '%:').match(/^[^\s:=#][^:=\n]{0,500}(?=:(?!=))/gm) ?? [];
      if (targets.some((each) => /^%$|^\$[({]|^[\w-]+%$/.test(each.trim()))) return undefined;
      for (const name of targets.flatMap((each) => each.split(/\s+/))) names.add(name);
    } else {
      const { data } = readJson(probe, path);
      if (!data) return undefined;
      // `yarn run` and `bun run` also start an installed program.
      for (const group of [data.scripts, data.dependencies, data.devDependencies])
        for (const name of Object.keys(isRecord(group) ? group : {})) names.add(name);
      for (const name of probe.list(probe.path.join(path, '..', 'node_modules', '.bin'))) names.add(name);
    }
  }
  return names;
}

export const missingScript: Rule<Data> = {
  level: 'warning',
  offers: ['correct', 'edit'],

  find(facts) {
    const named = facts.texts.flatMap((file) =>
      commandsOf(file.content).length > 0 && isProseForClaude(file) && isAboutProject(facts, file)
        ? commandsOf(file.content).map((each) => ({ file, ...each }))
        : [],
    );
    return [...groupBy(named, ({ tool }) => tool === 'make')].flatMap(([forMake, commands]) => {
      const defined = definedNames(facts, forMake);
      return commands
        .filter(({ name }) => defined?.has(name) === false)
        .map(({ file, tool, name, line }) => ({
          ...locationAt(file, line, name),
          key: name,
          about: lineOf(file.content, line),
          values: { tool, name },
          data: { tool, name },
        }));
    });
  },
};
