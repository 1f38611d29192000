import { Refusal } from '../base/refusal';
import { INSTRUCTION_LAYERS, instructionPath } from '../edits/steps/instruction-files';
import { lockOf } from '../edits/steps/locks';
import { instructionTarget } from '../edits/tidying/targets';
import type { Survey } from '../projects/survey';
import type { Environment } from '../store/environment';

/** The result of `work`, or nothing where it is refused. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** What a step of a project can name: its notes, the files that take promotions, and where new rules and skills go. */
export function destinationsOf(environment: Environment, { context, files, folders, project }: Survey) {
  const { disk } = environment;
  const [rules = '', skills = ''] = ['rules', 'skills'].map((name) => disk.path.join(project.path, '.claude', name));
  const own = INSTRUCTION_LAYERS.flatMap((place) => {
    const path = context && unlessRefused(() => instructionPath(environment, context, place));
    return path ? { kind: 'instructions' as const, path, place } : [];
  });
  const present = new Set([
    ...files.flatMap((file) => (file.layer === 'auto' || lockOf(environment, file) ? [] : file.path)),
    ...disk.list(skills).map((name) => disk.path.join(skills, name, 'SKILL.md')),
  ]);
  const others = [...present]
    .filter((path) => disk.isFile(path) && !own.some((each) => each.path === path))
    .flatMap((path) => (context && unlessRefused(() => instructionTarget(environment, context, path))) ?? []);
  const notes = folders.flatMap(({ folder, topics }) =>
    topics.flatMap(({ name, path, archived }) => (archived ? [] : { name, path, folder })),
  );
  return { own, others, notes, rules, skills };
}
