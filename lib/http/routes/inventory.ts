import * as z from 'zod';
import { localDay } from '../../base/days';
import { flagInput, pathInput } from '../../base/inputs';
import { inTurn } from '../../base/slices';
import { joinedItems, overviewsOf } from '../../inventory/overview';
import { inventoryFilter, queryItems } from '../../inventory/query';
import { MAX_QUERY_LENGTH, SearchQuery } from '../../inventory/search';
import { searchFiles, snippetsOf } from '../../inventory/search-results';
import type { MemoryFile, Survey } from '../../projects/survey';
import { needsConfirmation } from '../../store/chosen-folders';
import type { Disk } from '../../system/disk/disk';
import { coveredPeriod, scanProgress, scanTranscripts } from '../../transcripts/usage';
import { inventoryCsv } from '../../views/csv';
import { describeItem, describeItems } from '../../views/item';
import { anyProject, download, get, pageInput, pageOf, projectsOf } from '../endpoint';

const filter = { ...inventoryFilter.shape, ...anyProject };
const inventoryInput = { ...filter, format: z.enum(['json', 'csv']).default('json'), partial: flagInput, ...pageInput };
const searchInput = {
  q: z.string().trim().min(1).max(MAX_QUERY_LENGTH),
  ...anyProject,
  near: pathInput.optional(),
  ...pageInput,
  limit: pageInput.limit.default(50),
};

/** Claude Code's own folder belongs to no checkout, even for a project that is the home folder. */
function isInCheckout(disk: Disk, survey: Survey | undefined, { realPath }: MemoryFile): boolean {
  if (!survey?.context || !disk.contains(survey.project.root, realPath)) return false;
  return !disk.contains(disk.realPath(survey.context.configDir), realPath);
}

export const inventoryEndpoints = {
  inventory: get(inventoryInput, async (input, { workspace, project, t, access }) => {
    const { overviews, scan } = await overviewsOf(workspace, projectsOf(workspace, project), input.partial);
    const all = joinedItems(overviews);
    const matching = await queryItems(workspace, all, input, access === 'full');
    if (input.format === 'csv') {
      await scanTranscripts(workspace);
      const name = `memoscope-${project?.name ?? 'all'}-${localDay(workspace.now())}.csv`;
      return download(inventoryCsv(await describeItems(workspace, matching, t)), 'text/csv; charset=utf-8', name);
    }
    const { items, page } = pageOf(matching, input);
    const transcripts = { ...scanProgress(workspace), period: coveredPeriod(workspace, project) };
    const rows = items.map((item) => describeItem(workspace, item, t));
    return { rows, page, unfiltered: all.length, scan, transcripts };
  }),
  /** The files that a filter shows, for a selection. `isOwnNote`: a note that lies in none of its projects' checkouts. */
  'inventory/paths': get(filter, async (input, { workspace, project, access }) => {
    const { overviews } = await overviewsOf(workspace, projectsOf(workspace, project));
    const surveys = new Map(overviews.map(({ project, survey }) => [project.path, survey]));
    const matching = await queryItems(workspace, joinedItems(overviews), input, access === 'full');
    const files = matching.map(({ file, projects }) => ({
      path: file.path,
      project: projects[0],
      isOwnNote:
        file.role === 'topic' &&
        !file.archived &&
        !needsConfirmation(workspace.store, file) &&
        !projects.some((each) => isInCheckout(workspace.disk, surveys.get(each), file)),
    }));
    return { files };
  }),
  search: get(searchInput, async (input, { workspace, project, access }) => {
    const surveys = await inTurn(projectsOf(workspace, project), (each) => workspace.survey(each));
    const query = new SearchQuery(input.q, access === 'full' ? undefined : await workspace.secrets.load());
    const found = await searchFiles(surveys, query, input.near);
    const { items, page } = pageOf(found, input);
    const results = items.map(({ searchable, byName }) => ({
      path: searchable.file.path,
      project: searchable.project,
      layer: searchable.file.layer,
      archived: searchable.file.archived === true,
      byName,
      matches: snippetsOf(searchable, query),
    }));
    return { results, page, isPartial: found.some(({ words }) => words.length < query.words.length) };
  }),
};
