import { contentsIn } from '../../base/content';
import { fold } from '../../base/fold';
import { Refusal } from '../../base/refusal';
import { unmasked } from '../../document/unmask';
import { pathFrom } from '../../loader/import-target';
import type { MemoryFolder, Topic } from '../../projects/memory-folder';
import type { Survey } from '../../projects/survey';
import type { Catalogue } from '../../workspace/catalogue';
import { assertMovable, assertUnlocked } from '../steps/locks';
import type { Step } from './format';
import { instructionTarget, noteTarget, type Target } from './targets';

/** A step whose notes have been found, and whose target may be written. */
export interface OpenStep extends Pick<Step, 'action' | 'text' | 'form'> {
  folder: MemoryFolder;
  notes: [Topic, ...Topic[]];
  /** Missing where the notes are only archived. */
  target?: Target;
  paths: string[];
}

/** The real paths of the files that a project's instructions import. */
export const importedPaths = ({ context }: Survey): Set<string> =>
  new Set(context?.entries.flatMap(({ importer, realPath }) => (importer ? realPath : [])));

/**
 * Returns a function that checks a step against the project, and against the steps that it has accepted before. A step
 * that it refuses leaves no trace, so a caller can go on with the next.
 */
export function stepOpener(catalogue: Catalogue, survey: Survey): (step: Step) => OpenStep {
  const { disk } = catalogue;
  const { context, folders, project } = survey;
  const known = new Map(
    folders.flatMap((folder) => folder.topics.map((note) => [note.path.normalize(), { folder, note }] as const)),
  );
  const imported = importedPaths(survey);
  const taken = new Set<string>();
  const targets = new Map<string, Target>();

  const noteAt = (written: string) => {
    const path = pathFrom(disk, catalogue.machine.home, folders[0]?.folder ?? project.memoryFolder, written);
    const found = known.get(path.normalize());
    if (!found) throw new Refusal(404, 'tidy.refused.unknownNote', { path });
    if (found.note.archived) throw new Refusal(409, 'refused.archivedAlready', { path });
    return found;
  };

  const targetOf = ({ action, to, text, paths }: Step, folder: MemoryFolder, notes: Topic[]): Target | undefined => {
    if (action === 'archive') {
      if (to || text) throw new Refusal(400, 'tidy.refused.archiveOnly');
      return undefined;
    }
    if (!to) throw new Refusal(400, 'tidy.refused.noTarget');
    if (text?.trim() === '') throw new Refusal(400, 'tidy.refused.noText');
    if (action === 'promote' && !context) throw new Refusal(409, 'refused.stranded');
    const target =
      action === 'promote' && context ? instructionTarget(catalogue, context, to) : noteTarget(catalogue, folder, to);
    const { kind, path } = target;
    if (paths?.length && kind !== 'rule') throw new Refusal(400, 'tidy.refused.paths', { path });
    if (kind === 'note' && disk.exists(path) && !notes.some((note) => note.path === path))
      throw new Refusal(409, 'tidy.refused.otherNote', { path });
    return target;
  };

  return (step) => {
    const found = step.notes.map(noteAt);
    const { folder } = found[0] as (typeof found)[number];
    const notes = found.map(({ note }) => note) as OpenStep['notes'];
    const own = new Set<string>();
    for (const { note, folder: its } of found) {
      const { path, realPath } = note;
      if (its !== folder) throw new Refusal(409, 'tidy.refused.otherFolder', { path });
      if (taken.has(realPath) || own.has(realPath)) throw new Refusal(409, 'tidy.refused.twice', { path });
      own.add(realPath);
      (step.action === 'archive' ? assertMovable : assertUnlocked)(catalogue, note);
    }
    const sources = contentsIn(notes);
    const text = step.text && unmasked(step.text, sources, catalogue.secrets.get());
    if (step.text && !text) throw new Refusal(400, 'tidyView.dots');
    let target = targetOf(step, folder, notes);
    if (target) {
      const { path } = target;
      const loaded = notes.find((note) => note.path !== path && imported.has(note.realPath));
      if (loaded) throw new Refusal(409, 'tidy.refused.imported', { path: loaded.path });
      // Several steps may add to one instruction file, under any of its names.
      const real = disk.realPath(path);
      const earlier = targets.get(fold(real));
      if (earlier && (target.kind === 'note' || disk.realPath(earlier.path) !== real))
        throw new Refusal(409, 'tidy.refused.twice', { path });
      target = earlier ?? target;
      targets.set(fold(real), target);
    }
    for (const realPath of own) taken.add(realPath);
    return { action: step.action, text, form: step.form, paths: step.paths ?? [], folder, notes, target };
  };
}
