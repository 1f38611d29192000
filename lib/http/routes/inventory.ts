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
import { download, endpoint, pageInput, pageOf, projectsOf } from '../endpoint';

/** Claude Code's own folder belongs to no checkout, even for a project that is the home folder. */
function isInCheckout(disk: Disk, survey: Survey | undefined, { realPath }: MemoryFile): boolean {
  if (!survey?.context || !disk.contains(survey.project.root, realPath)) return false;
  return !disk.contains(disk.realPath(survey.context.configDir), realPath);
}

export const inventoryEndpoints = {
  inventory: endpoint({
    method: 'GET',
    input: inventoryFilter.extend({
      project: pathInput.optional(),
      format: z.enum(['json', 'csv']).default('json'),
      partial: flagInput,
      ...pageInput,
    }),
    async run(input, { workspace, t, access }) {
      const projects = projectsOf(workspace, input.project);
      const { overviews, scan } = await overviewsOf(workspace, projects, input.partial);
      const all = joinedItems(overviews);
      const matching = await queryItems(workspace, all, input, access === 'full');
      if (input.format === 'csv') {
        await scanTranscripts(workspace);
        const name = `memoscope-${input.project ? projects[0]?.name : 'all'}-${localDay(workspace.now())}.csv`;
        return download(inventoryCsv(await describeItems(workspace, matching, t)), 'text/csv; charset=utf-8', name);
      }
      const { items, page } = pageOf(matching, input);
      const transcripts = {
        ...scanProgress(workspace),
        period: coveredPeriod(workspace, input.project ? projects[0] : undefined),
      };
      return {
        rows: items.map((item) => describeItem(workspace, item, t)),
        page,
        unfiltered: all.length,
        scan,
        transcripts,
      };
    },
  }),
  /** The files that a filter shows, for a selection. `isOwnNote`: a note that lies in none of its projects' checkouts. */
  'inventory/paths': endpoint({
    method: 'GET',
    input: inventoryFilter.extend({ project: pathInput.optional() }),
    async run(input, { workspace, access }) {
      const { overviews } = await overviewsOf(workspace, projectsOf(workspace, input.project));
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
    },
  }),
  search: endpoint({
    method: 'GET',
    input: z.object({
      q: z.string().trim().min(1).max(MAX_QUERY_LENGTH),
      project: pathInput.optional(),
      near: pathInput.optional(),
      ...pageInput,
      limit: pageInput.limit.default(50),
    }),
    async run(input, { workspace, access }) {
      const projects = projectsOf(workspace, input.project);
      const surveys = await inTurn(projects, (project) => workspace.survey(project));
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
    },
  }),
};
