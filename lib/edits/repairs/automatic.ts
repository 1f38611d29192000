import * as z from 'zod';
import { projectFindings } from '../../audit';
import { projectAges } from '../../audit/project-ages';
import type { FindingOf, RuleName } from '../../audit/types';
import { groupBy } from '../../base/group-by';
import { pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { setField } from '../../document/edit/frontmatter-edit';
import { appendBlock, applyEdits, plainText } from '../../document/edit/text-edits';
import { withoutHidden } from '../../document/hidden';
import { findReferences } from '../../document/model';
import { MAX_FILES_IN_FOLDER } from '../../loader/memory-files';
import { planner } from '../../plans/plan';
import { needsIgnoring } from '../../projects/git-ignore';
import { ARCHIVE_FOLDER, type MemoryFolder, type Topic } from '../../projects/memory-folder';
import { fieldsOfNote } from '../../projects/notes';
import type { MemoryFile, Survey } from '../../projects/survey';
import type { Workspace } from '../../workspace/workspace';
import { ChangeSet } from '../steps/change-set';
import { addToIndex, lineOfNote } from '../steps/folder-edits';
import { addToGitignore } from '../steps/gitignore';
import { removeLinks } from '../steps/index-lines';
import { assertInside, assertUnlocked } from '../steps/locks';
import { memoryFolderAt, mergeFolders } from '../steps/merge-folders';
import { retarget } from '../steps/relink';
import { finisher } from '../steps/target';
import { makeRoom, repairIndexIn } from './index/repair-index';
import { type AutomaticRule, isAutomatic } from './offers';
import { withFields, withImport, withoutSecrets, withScope } from './text-fixes';

interface FileRepair<R extends RuleName> {
  changes: ChangeSet;
  workspace: Workspace;
  survey: Survey;
  /** The findings of one rule in one file. */
  findings: [FindingOf<R>, ...FindingOf<R>[]];
  file: MemoryFile;
  /** Where a secret is kept from now on. */
  place: string;
}

function edit(
  { changes, workspace, file }: FileRepair<RuleName>,
  change: (text: string) => string,
  keepsDate = true,
): void {
  assertUnlocked(workspace, file);
  changes.edit(file.path, change, { keepsDate });
}

function folderOf({
  survey,
  findings: [{ data }],
}: FileRepair<'orphan-memory' | 'dead-index-link' | 'index-holds-content'>): MemoryFolder {
  return survey.folders.find(({ folder }) => folder === data.folder) as MemoryFolder;
}

/** The repairs that need no choice. Each mends one file's findings. */
const REPAIRS: { [R in AutomaticRule]: (job: FileRepair<R>) => void | Promise<void> } = {
  'orphan-memory': (job) =>
    addToIndex(job.changes, job.workspace, folderOf(job), [lineOfNote(job.file as Topic)], fieldsOfNote(job.file).type),
  async 'index-holds-content'(job) {
    const only = job.findings.map(({ line, data }) => [line, data.lastLine] as const);
    repairIndexIn(job.changes, job.workspace, folderOf(job), await projectAges(job.workspace, job.survey.project), {
      only,
    });
  },
  'dead-index-link'(job) {
    const live = (names: string[]): string[] => names.filter((name) => !name.startsWith(`${ARCHIVE_FOLDER}/`));
    const dead = new Map(job.findings.map(({ data }) => [data.target, live(data.candidates)]));
    edit(job, (text) => {
      const edits = findReferences(text).flatMap((reference) => {
        const [only, another] = (reference.style === 'link' && dead.get(reference.target)) || [];
        return only && !another ? retarget(text, reference, only) : [];
      });
      // With the file gone, the words on its line may be all that is left of it.
      return removeLinks(
        applyEdits(text, edits),
        ({ style, target }) => (style === 'link' && dead.has(target) ? 'gone' : 'live'),
        { keepWords: true },
      );
    });
  },
  'import-not-loaded'(job) {
    for (const { line, data } of job.findings)
      edit(job, (text) => withImport(text, line, data.written, data.replacement ?? data.written));
  },
  'rule-scope-ignored': (job) => edit(job, (text) => withScope(text, job.findings[0].data)),
  'rule-matches-nothing': (job) =>
    edit(job, (text) =>
      setField(
        text,
        ['paths'],
        job.findings[0].data.patterns.map((each) => each.replace(/^\.\//, '')),
      ),
    ),
  'file-never-read'({ changes, workspace, survey, file, findings: [{ data }] }) {
    const { disk } = workspace;
    assertUnlocked(workspace, file);
    if (disk.contains(survey.project.path, data.right)) assertInside(workspace, survey.project.path, data.right);
    const text = changes.text(file.path) ?? '';
    if (changes.text(data.right) === undefined && file.layer !== 'auto') changes.move(file.path, data.right);
    else {
      if (file.layer === 'auto')
        mergeFolders(
          changes,
          workspace,
          [{ folder: memoryFolderAt(workspace, disk.path.dirname(file.path)), label: survey.project.name }],
          survey.folders[0] as MemoryFolder,
        );
      else changes.edit(data.right, (old) => appendBlock(old, plainText(text)));
      changes.remove(file.path);
    }
    if (file.layer === 'local' && needsIgnoring(disk, data.right)) addToGitignore(changes, workspace, data.right);
  },
  'agents-md-shadowed'({ changes, workspace, survey, file, findings: [{ data }] }) {
    const { disk } = workspace;
    // An import from a file above would load it for every other folder too, so it goes into a file beside it.
    const folder = file.nestedIn ?? disk.path.dirname(file.path).replace(/[\\/]\.claude$/, '');
    const isBeside = [folder, disk.path.join(folder, '.claude')].includes(disk.path.dirname(data.rival));
    const importer = isBeside ? data.rival : disk.path.join(folder, 'CLAUDE.md');
    assertInside(workspace, folder, importer);
    const target = disk.relative(disk.path.dirname(disk.realPath(importer)), file.path).replaceAll(' ', '\\ ');
    changes.edit(importer, (text) => appendBlock(text, `@${target}`), { keepsDate: true });
    if (!disk.contains(survey.project.path, file.path)) changes.note('repairNote.needsApproval');
  },
  'local-file-not-ignored'({ changes, workspace, file, findings: [{ data }] }) {
    if (needsIgnoring(workspace.disk, file.path)) addToGitignore(changes, workspace, file.path);
    if (data.tracked) changes.note('repairNote.tracked');
  },
  'weak-frontmatter': (job) =>
    edit(job, (text) =>
      withFields(text, job.findings[0].data.faults, job.workspace.disk.path.basename(job.file.path, '.md')),
    ),
  'hidden-characters': (job) => edit(job, withoutHidden),
  secret(job) {
    edit(job, (text) => withoutSecrets(text, new Set(job.findings.map(({ line }) => line)), job.place));
    job.changes.note('repairNote.rotate');
  },
};

export const repairFindings = planner({
  input: z.object({
    project: pathInput,
    ids: z.array(z.string().max(64)).min(1).max(MAX_FILES_IN_FOLDER),
    place: z
      .string()
      .trim()
      .max(200)
      .regex(/^[^<>\n]*$/)
      .default(''),
  }),
  async plan({ project: path, ids, place }, workspace) {
    const project = workspace.project(path);
    const survey = await workspace.survey(project);
    const wanted = new Set(ids);
    const findings = (await projectFindings(workspace, project)).filter(
      (each) => wanted.has(each.id) && isAutomatic(each),
    );
    if (!findings[0]) throw new Refusal(409, 'repair.gone');
    const changes = new ChangeSet(workspace.disk);
    const files = new Map(survey.files.map((file) => [file.path, file]));
    for (const some of groupBy(findings, ({ rule, path: file }) => `${rule}\0${file}`).values()) {
      const repair = REPAIRS[some[0].rule as AutomaticRule] as (job: FileRepair<RuleName>) => void | Promise<void>;
      await repair({
        changes,
        workspace,
        survey,
        place,
        findings: some as FileRepair<RuleName>['findings'],
        file: files.get(some[0].path) as MemoryFile,
      });
    }
    await makeRoom(changes, workspace, survey);
    return finisher(changes, project)(`repair.titles.${findings[0].rule as AutomaticRule}`);
  },
});
