import * as z from 'zod';
import { projectAudit, wholeAudit } from '../../audit';
import { confirmWithGit } from '../../audit/current';
import { isProvenByGit } from '../../audit/git-rules';
import { type AutomaticRule, type DroppingRule, definitionOf, isAutomatic, offersFor } from '../../audit/offers';
import type { Finding } from '../../audit/types';
import { groupBy } from '../../base/group-by';
import { pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { MAX_FILES_IN_FOLDER } from '../../loader/memory-files';
import { planner } from '../../plans/plan';
import type { MemoryFile } from '../../projects/survey';
import { archiveFiles } from '../steps/archive';
import { lockOf } from '../steps/locks';
import { beginPlan } from '../steps/target';
import { fileOrphans } from './index/file-orphans';
import { outdatedOrphans } from './index/outdated-orphans';
import { makeRoom } from './index/repair-index';
import { repairTools } from './tools';

const PLAIN_LINE = /^[^<>\n]*$/;

const groupOf = ({ rule, path }: Finding): string => `${rule}\0${path}`;

/** Runs the repairs that rules hold, which need no choice. */
export const repairFindings = planner({
  input: z.object({
    project: pathInput,
    ids: z.array(z.string().max(64)).min(1).max(MAX_FILES_IN_FOLDER),
    place: z.string().trim().max(200).regex(PLAIN_LINE, { error: 'plainLine' }).default(''),
    /** Whether to take out what the findings are about, where their rule offers that, and not to mend it. */
    drop: z.boolean().default(false),
    /** What becomes of orphans that are stale, or were taken out of the index. */
    outdated: z.enum(['leave', 'archive', 'link']).default('leave'),
  }),
  async plan({ project: path, ids, place, drop, outdated }, workspace) {
    const project = workspace.project(path);
    const survey = await workspace.survey(project);
    const wanted = new Set(ids);
    const isOffered = drop ? (finding: Finding) => offersFor(finding).includes('drop') : isAutomatic;
    const known = await projectAudit(workspace, project);
    if ([...known.open, ...known.dismissed].some((each) => wanted.has(each.id) && isProvenByGit(each)))
      await confirmWithGit(workspace, project);
    const { open, unlisted, dismissed } = await wholeAudit(workspace, project);
    // Asking for all that is listed of a rule in a file asks for the rest too.
    const passedOver = new Set(open.filter((each) => isOffered(each) && !wanted.has(each.id)).map(groupOf));
    const chosen = [...open, ...dismissed].filter(({ id }) => wanted.has(id));
    const whole = new Set(chosen.map(groupOf).filter((group) => !passedOver.has(group)));
    const findings = [...chosen, ...unlisted.filter((each) => whole.has(groupOf(each)))].filter(isOffered);
    if (!findings[0]) throw new Refusal(409, 'repair.gone');
    const { changes, finish } = beginPlan(workspace, project.path);
    const files = new Map(survey.files.map((file) => [file.path, file]));
    const plan = { changes, workspace, survey };
    const orphans = new Set<MemoryFile>();
    const groups = groupBy(findings, groupOf);
    const secrets = await workspace.secrets.load();
    let skipped = 0;
    for (const some of groups.values()) {
      const file = files.get(some[0].path) as MemoryFile;
      const tools = repairTools(plan, file, orphans);
      try {
        const mend = definitionOf(some[0].rule)[drop ? 'drop' : 'repair'];
        await mend?.({ file, findings: some, secretPlace: place, secrets, tools });
      } catch (error) {
        // One file that cannot be edited holds up no other. Every tool looks at the lock before it changes anything.
        const lock = error instanceof Refusal && lockOf(workspace, file);
        if (!lock || ++skipped === groups.size) throw error;
        changes.note('repairNote.skipped', { path: file.path, lock });
      }
    }
    const written = changes.done().operations.map((each) => each.path);
    const unwanted = outdated === 'link' ? [] : await outdatedOrphans(workspace, survey, orphans);
    for (const { note } of unwanted) orphans.delete(note);
    for (const [why, some] of groupBy(unwanted, (each) => each.why)) {
      const names = some.map(({ note }) => note.name).join(', ');
      changes.note(`repairNote.orphan.${why}`, { count: some.length, names, outdated });
    }
    const archived = outdated === 'archive' ? unwanted.map(({ note }) => note) : [];
    archiveFiles(changes, survey, archived);
    const intent = { rewrites: written, rescopes: findings.map((each) => each.path) };
    for (const folder of survey.folders) fileOrphans(changes, folder, orphans);
    await makeRoom(changes, workspace, survey);
    if (archived.length > 0)
      return finish('repair.orphans', { linked: orphans.size, archived: archived.length }, intent);
    const { rule } = findings[0];
    const title = drop
      ? (`repair.drops.${rule as DroppingRule}` as const)
      : (`repair.titles.${rule as AutomaticRule}` as const);
    return finish(title, undefined, intent);
  },
});
