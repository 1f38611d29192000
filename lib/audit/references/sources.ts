import { fieldsOf } from '../../document/parse';
import type { EarlierText, Source } from '../../evidence/references/types';
import { findRepository } from '../../loader/repository';
import { filesOf } from '../../projects/source-tree';
import type { Survey } from '../../projects/survey';
import { needsConfirmation } from '../../store/chosen-folders';
import { storedText } from '../../store/objects';
import type { Catalogue } from '../../workspace/catalogue';
import type { ProjectFacts, TextFile } from '../rule';
import { isAboutProject, makesClaims } from '../scope';

const earliest = (...times: unknown[]): number => Math.min(...times.filter((time) => typeof time === 'number'));

/** The repository around a project, or else those directly in it. A home folder under git is too large to list. */
export function repositoryRoots(
  { probe, machine }: Pick<ProjectFacts, 'probe' | 'machine'>,
  { project, tree }: Pick<Survey, 'project' | 'tree'>,
): string[] {
  const root = project.stranded ? undefined : findRepository(probe, project.path)?.root;
  if (root && root !== probe.realPath(machine.home)) return [root];
  return (tree.count > 0 ? probe.list(project.path) : [])
    .map((name) => ({ name, folder: probe.child(project.path, name) }))
    .filter(({ folder }) => probe.exists(probe.child(folder, '.git')))
    .flatMap(({ name, folder }) => (filesOf(tree).some((file) => file.startsWith(`${name}/`)) ? folder : []));
}

/** A copy, a sync or a checkout makes a file's time later than its text, so the earliest witness knows best. */
async function textsOf(catalogue: Catalogue, facts: ProjectFacts, file: TextFile): Promise<EarlierText[]> {
  const { content } = file;
  const known = facts.past(file);
  const lastWrite = file.layer === 'auto' ? await facts.lastWrite(file.path) : undefined;
  const { modified } = fieldsOf(content);
  const committed = catalogue.commits.get(file);
  const time = earliest(content.mtimeMs, known.changedAt ?? known.mtime, modified, committed, lastWrite);
  const texts = [{ text: content.text, time }];
  for (const { hash, time: seenAt } of known.earlier) {
    const text = storedText(catalogue.store.dataDir, hash);
    if (text !== undefined) texts.push({ text, time: earliest(seenAt, texts.at(-1)?.time) });
  }
  return texts;
}

/** Where a file's relative paths may start. */
function basesOf(facts: ProjectFacts, file: TextFile): string[] {
  const { disk, survey } = facts;
  const { repository } = survey.context ?? {};
  const own = survey.project.path;
  // A package shares its repository's memory. A worktree does too, but may be on a branch that the notes do not mean.
  const root = repository && repository.root === repository.main ? repository.root : own;
  const whole: Survey = { ...survey, project: { ...survey.project, path: root } };
  if (!isAboutProject(facts, file) && !isAboutProject({ ...facts, survey: whole }, file)) return [];
  if (file.layer === 'auto') return [root];
  const folder = disk.path.dirname(file.realPath);
  return [...new Set([folder.replace(/[\\/]\.claude(?:[\\/].*)?$/, ''), folder, root])];
}

/** The files of a project whose mentions are checked, with all that is known of their dates. */
export function sourcesOf(catalogue: Catalogue, facts: ProjectFacts): Source[] {
  const { disk, survey } = facts;
  const { join, dirname, basename } = disk.path;
  const { context, project } = survey;
  if (!context) return [];
  // The answers are cached with the names that were asked about, so a file that awaits confirmation is left out.
  const files = facts.texts.filter((file) => makesClaims(file) && !needsConfirmation(catalogue.store, file));
  return files.map((file): Source => {
    const bases = basesOf(facts, file);
    const beside = [dirname(file.path), project.memoryFolder];
    return {
      path: file.realPath,
      content: file.content,
      bases,
      isLocal:
        file.layer !== 'auto' && bases.length > 0 && bases[0] !== bases.at(-1) && bases[0] !== context.repository?.root,
      isNote: file.layer === 'auto',
      hasBeside: (path) =>
        path.endsWith('.md') &&
        beside.some((folder) => disk.isFile(join(folder, /memory\//.test(path) ? basename(path) : path))),
      texts: () => textsOf(catalogue, facts, file),
    };
  });
}
