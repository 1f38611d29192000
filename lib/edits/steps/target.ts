import * as z from 'zod';
import { pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import type { MessageId, MessageValues } from '../../i18n/message';
import type { Intent } from '../../plans/intent';
import type { Plan } from '../../plans/plan';
import type { MemoryFolder, Topic } from '../../projects/memory-folder';
import { findNote } from '../../projects/notes';
import type { MemoryFile, Survey } from '../../projects/survey';
import { MAX_FILE_BYTES } from '../../system/disk/volume';
import type { Catalogue } from '../../workspace/catalogue';
import { findFile } from '../../workspace/find-file';
import { ChangeSet } from './change-set';

export const fileInput = { project: pathInput.optional(), path: pathInput };
export const textInput = z.string().max(MAX_FILE_BYTES);
export const nameInput = z.string().max(1000);

/** A pattern would match nothing with a leading `./`. */
const withoutDot = (pattern: string): string => pattern.replace(/^\.\/(?=.)/, '');
const patternInput = z.string().trim().min(1).max(500).transform(withoutDot);
export const patternsInput = z.array(patternInput).max(100).default([]);

/** An empty set of changes to start from, and the function that makes a project's plan of them. */
export function beginPlan(catalogue: Catalogue, project: string | undefined) {
  const changes = new ChangeSet(catalogue);
  const finish = (id: MessageId, values?: MessageValues, intent?: Intent): Plan => ({
    title: { id, values },
    project,
    intent,
    ...changes.done(),
  });
  return { changes, finish };
}

/** The file that a request names, with a plan begun. */
export async function openFile(catalogue: Catalogue, input: { project?: string; path: string }) {
  const { file, survey } = await findFile(catalogue, input.path, input.project);
  return { file, survey, name: catalogue.disk.path.basename(file.path), ...beginPlan(catalogue, survey.project.path) };
}

/** The same for a project in which Claude Code can start. */
export async function openProject(catalogue: Catalogue, path: string) {
  const survey = await catalogue.survey(catalogue.project(path));
  const { context, folders, project } = survey;
  if (!context || !folders[0]) throw new Refusal(409, 'refused.stranded');
  return { survey, context, folder: folders[0], project, ...beginPlan(catalogue, project.path) };
}

export function requireNote(survey: Survey, file: MemoryFile): { folder: MemoryFolder; note: Topic } {
  const found = findNote(survey, file.path);
  if (!found) throw new Refusal(409, 'refused.notANote', { path: file.path });
  return found;
}
