import { perObject } from '../../base/per-object';
import { PathIndex } from '../../evidence/references/path-index';
import { tailOf } from '../../evidence/references/readings';
import { filesOf, type SourceTree } from '../../projects/source-tree';
import type { MemoryFile } from '../../projects/survey';
import type { ProjectFacts } from '../rule';
import { isAboutProject } from '../scope';

const pathIndexOf = perObject((tree: SourceTree) => new PathIndex(filesOf(tree)));

function endsSomeFile(tree: SourceTree, written: string): boolean {
  const tail = tailOf(written);
  // TypeScript names its own files with `.js` in imports.
  return [tail, tail.replace(/\.js$/, '.ts')].some((each) => pathIndexOf(tree).hasLike(each, written.endsWith('/')));
}

/** Whether a path that `file` names is there. Undefined where this machine cannot tell. */
export function checkPath(facts: ProjectFacts, file: MemoryFile, written: string): boolean | undefined {
  const { disk, probe, machine, survey } = facts;
  const { join, dirname } = disk.path;
  const { tree, project } = survey;
  const isThere = (path: string): boolean => probe.exists(path);
  if (written.startsWith('~/')) {
    // A team's file speaks of each member's home, where the file may be optional.
    const isTeams = file.layer === 'project' || file.layer === 'rules';
    return isThere(join(machine.home, written.slice(2))) || (isTeams ? undefined : false);
  }
  if (written.startsWith('/')) {
    const isOurs = [machine.home, project.path].some((folder) => folder.length > 1 && disk.contains(folder, written));
    return isOurs ? isThere(written) : undefined;
  }
  if (!isAboutProject(facts, file) || !tree.complete) return undefined;
  if (endsSomeFile(tree, written) || disk.exists(join(dirname(file.path), written))) return true;
  // Japanese and Chinese put no space between a sentence and the folder's name, so only the rest is sure.
  const rest = /^[^/]*[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}][^/]*\/(.+)/u.exec(written)?.[1];
  if (rest && endsSomeFile(tree, rest)) return true;
  const memory = written.replace(/^(?:.*\/)?memory\//, '');
  if (written.endsWith('.md') && disk.exists(join(project.memoryFolder, memory))) return true;
  const bases = new Set([project.path, survey.context?.repository?.root ?? project.path, dirname(project.path)]);
  return [...bases].some((base) => isThere(join(base, written)));
}

/** Whether an absent path starts in a folder that is here. One that does not is mostly prose, or another machine's. */
export function wouldLieHere({ probe, survey }: ProjectFacts, written: string): boolean {
  if (/^~?\//.test(written)) return true;
  const parts = tailOf(written).split('/').slice(0, -1);
  const [top] = parts;
  if (top === undefined) return false;
  const isTopFolder = probe.isFolder(probe.child(survey.project.path, top));
  return isTopFolder || pathIndexOf(survey.tree).hasLike(parts.join('/'), true);
}

/** Whether a path leads from `file` itself to a Markdown file in the project or its memory, as `../guide/setup.md` does. */
export function isBeside({ disk, survey: { project } }: ProjectFacts, file: MemoryFile, written: string): boolean {
  if (!/^\.\.?\/.*\.md$/.test(written)) return false;
  const target = disk.path.resolve(disk.path.dirname(file.path), written);
  return disk.contains(file.layer === 'auto' ? project.memoryFolder : project.path, target);
}
