import * as z from 'zod';
import { localDay } from '../../base/days';
import { flagInput, pathInput } from '../../base/inputs';
import { joinedItems, overviewsOf } from '../../inventory/overview';
import { inventoryFilter, queryItems } from '../../inventory/query';
import { MAX_QUERY_LENGTH, searchFiles, snippetsOf } from '../../inventory/search';
import { coveredPeriod, scanProgress, scanTranscripts } from '../../transcripts/usage';
import { inventoryCsv } from '../../views/csv';
import { describeItem, describeItems } from '../../views/item';
import { download, endpoint, pageInput, pageOf, projectsOf } from '../endpoint';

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
        const name = `memoscope-${input.project ? projects[0]?.name : 'all'}-${localDay(workspace.options.now())}.csv`;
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
  search: endpoint({
    method: 'GET',
    input: z.object({
      q: z.string().trim().min(1).max(MAX_QUERY_LENGTH),
      project: pathInput.optional(),
      ...pageInput,
      limit: pageInput.limit.default(50),
    }),
    async run(input, { workspace, access }) {
      const projects = projectsOf(workspace, input.project);
      const surveys = await workspace.each(projects, (project) => workspace.survey(project));
      const hidden = access === 'full' ? undefined : await workspace.secrets.load();
      const { items, page } = pageOf(await searchFiles(surveys, input.q, hidden), input);
      const results = items.map(({ file, project, rank }) => ({
        path: file.path,
        project,
        layer: file.layer,
        byName: rank < 3,
        matches: snippetsOf(file, input.q, hidden),
      }));
      return { results, page };
    },
  }),
};
