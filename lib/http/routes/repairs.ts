import { projectAudit } from '../../audit';
import { locationAt } from '../../audit/quote';
import { plainText } from '../../document/edit/text-edits';
import { sidesOf } from '../../document/leftovers';
import { MemoryDocument } from '../../document/model';
import { outdatedOrphans } from '../../edits/repairs/index/outdated-orphans';
import { indexInput, openIndex, shrinkFolder } from '../../edits/repairs/index/repair-index';
import { sectionsIn } from '../../edits/repairs/move-section';
import { fileInput } from '../../edits/steps/target';
import { findFile } from '../../workspace/find-file';
import { get, oneProject } from '../endpoint';

export const repairsEndpoints = {
  'repairs/index-parts': get(indexInput, { onPool: true }, async (input, { workspace }) => {
    const { target, choices } = await openIndex(workspace, input);
    const { parts } = await shrinkFolder(target, { choices });
    return {
      parts: parts.map(({ line, kind, titleLine, ...part }) => ({
        line,
        kind,
        title: locationAt(target.folder.index, titleLine).quote ?? '',
        ...part,
      })),
    };
  }),
  /** The ids of the findings whose orphans are better archived than linked. */
  'repairs/outdated-orphans': get(oneProject, { onPool: true }, async (_, { workspace, project }) => {
    const [survey, { open, dismissed }] = [await workspace.survey(project), await projectAudit(workspace, project)];
    const ids = new Map(
      [...open, ...dismissed].flatMap(({ rule, path, id }) => (rule === 'orphan-memory' ? [[path, id]] : [])),
    );
    const orphans = new Set(survey.files.filter(({ path }) => ids.has(path)));
    const outdated = await outdatedOrphans(workspace, survey, orphans);
    return { ids: outdated.flatMap(({ note }) => ids.get(note.path) ?? []) };
  }),
  'repairs/conflict-sides': get(fileInput, { onPool: true, needsToken: true }, async (input, { workspace }) => {
    const { text = '', hash = '' } = (await findFile(workspace, input.path, input.project)).file.content ?? {};
    return { ...sidesOf(new MemoryDocument(plainText(text))), hash };
  }),
  'repairs/sections': get(fileInput, { onPool: true }, async ({ path, project }, { workspace }) => ({
    sections: sectionsIn((await findFile(workspace, path, project)).file.content?.text ?? ''),
  })),
};
