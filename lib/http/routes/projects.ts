import path from 'node:path';
import { AUDIT_CONFIG } from '../../audit/config';
import { DISMISSALS } from '../../audit/dismissals';
import { countLevels } from '../../audit/run-rules';
import { pathInput } from '../../base/inputs';
import { Refusal } from '../../base/refusal';
import { damagedTextsNotice, historyNotices } from '../../history/health';
import { describeInterruption, unseenInterruptions } from '../../history/interruptions';
import type { Translate } from '../../i18n/message';
import { shortPath } from '../../i18n/short-path';
import { joinedFindings } from '../../inventory/findings';
import { countFiles, overviewsOf } from '../../inventory/overview';
import { countProblems, type Problems } from '../../inventory/problems';
import { summaryOf } from '../../inventory/summary';
import { readClaudeState } from '../../loader/claude-state';
import { findConfigHome } from '../../loader/settings';
import { reviewStatus } from '../../review/status';
import { CHOSEN_FOLDERS, confirmOutside } from '../../store/chosen-folders';
import type { RecordType } from '../../store/records';
import { Disk } from '../../system/disk/disk';
import { nodeVolume } from '../../system/disk/node-volume';
import { describeFault } from '../../views/entry';
import type { Workspace } from '../../workspace/workspace';
import { anyProject, get, MAX_PAGE_SIZE, oneProject, pageInput, pageOf, post, projectsOf } from '../endpoint';

const projectsInput = { ...anyProject, ...pageInput, limit: pageInput.limit.default(MAX_PAGE_SIZE) };
const placeInput = { ...oneProject, path: pathInput };

/** Errors outweigh any number of warnings. Hints do not count. */
const weightOf = (counts?: Problems): number => (counts ? counts.error * 1e10 + counts.warning : -1);

/** What keeps the dashboard from knowing or recording everything. */
function noticesOf(workspace: Workspace, t: Translate): string[] {
  const { disk, machine, watcher } = workspace;
  const state = readClaudeState(disk, findConfigHome(disk, machine).stateFile);
  const records: RecordType<unknown>[] = [CHOSEN_FOLDERS, AUDIT_CONFIG, DISMISSALS];
  return [
    state.fault && `${shortPath(state.path, machine.home)}: ${describeFault(state.fault, 'state', t)}`,
    watcher?.exhausted && t('notice.watches'),
    ...historyNotices(workspace, t),
    ...records.map((type) => workspace.store.inspect(type).fault).map((fault) => fault && t(fault.id, fault.values)),
  ].filter((notice) => typeof notice === 'string');
}

const changeAdded = ({ store }: Workspace, change: (added: string[]) => string[]) =>
  store.change(CHOSEN_FOLDERS, (places) => ({ ...places, added: change(places.added) }));

export const projectEndpoints = {
  /** It answers at once. A project that the first scan has not reached has no `summary` yet. */
  projects: get(projectsInput, { quotesNothing: true }, async (input, { workspace, project: named, t }) => {
    const projects = projectsOf(workspace, named);
    const { overviews, scan } = await overviewsOf(workspace, projects, true);
    const known = new Map(overviews.map((overview) => [overview.project.path, overview]));
    const all = projects.map((project) => {
      const overview = known.get(project.path);
      return {
        ...project,
        summary: overview && summaryOf(overview),
        review: overview && reviewStatus(workspace.store, overview),
      };
    });
    all.sort((a, b) => weightOf(b.summary?.problems) - weightOf(a.summary?.problems));
    const { items, page } = pageOf(all, input);
    const { open } = joinedFindings(overviews.map(({ audit }) => audit));
    const totals = { counts: countLevels(open), problems: countProblems(open), ...countFiles(overviews) };
    const interruptions = unseenInterruptions(workspace.store).map((each) => describeInterruption(each, t));
    const notices = noticesOf(workspace, t);
    const damagedTexts = damagedTextsNotice(workspace, t);
    return { projects: items, page, scan, totals, notices, interruptions, damagedTexts };
  }),
  'projects/add': post({ path: pathInput }, { harmless: true }, async ({ path: written }, { workspace }) => {
    const folder = written.trim().replace(/^~(?=$|[\\/])/, () => workspace.machine.home);
    if (!path.isAbsolute(folder)) throw new Refusal(400, 'error.notAbsolute');
    const { real, kind } = new Disk(nodeVolume).locate(path.resolve(folder));
    if (kind !== 'folder') throw new Refusal(404, 'error.notAFolder', { path: folder });
    await changeAdded(workspace, (added) => [...new Set([...added, real])]);
    return { project: real };
  }),
  'projects/remove': post(oneProject, { harmless: true }, ({ project }, { workspace }) =>
    changeAdded(workspace, (added) => added.filter((each) => each !== project)),
  ),
  'places/confirm': post(placeInput, { harmless: true }, async (input, { workspace, project }) => {
    const { context, files } = await workspace.survey(project);
    const place = [...files, ...(context?.entries ?? [])].find((file) => file.path === input.path)?.outside;
    if (!place) throw new Refusal(404, 'error.unknownFile', { path: input.path });
    await confirmOutside(workspace.store, place);
  }),
  refresh: post(anyProject, { harmless: true }, (_, { workspace, project }) =>
    workspace.refresh(projectsOf(workspace, project)),
  ),
};
