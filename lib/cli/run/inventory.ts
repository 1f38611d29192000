import type { Command } from 'commander';
import { inTurn } from '../../base/slices';
import { joinedItems, overviewOf } from '../../inventory/overview';
import { inventoryFilter, queryItems } from '../../inventory/query';
import { realProjects } from '../../projects/audit-scope';
import { coveredPeriod, scanTranscripts } from '../../transcripts/usage';
import { inventoryCsv } from '../../views/csv';
import { describeItems } from '../../views/item';
import { openWorkspace, t } from '../options';
import { print, printableText, printJson, printWhole, shownPath, styled } from '../output';
import { withProgress } from '../progress';

interface Flags {
  all?: boolean;
  csv?: boolean;
  json?: boolean;
  search?: string;
}

const BAND_STYLES = { stale: 'red', check: 'yellow', old: 'dim', current: 'dim', unknown: 'dim' } as const;
const BAND_WIDTH = 12;

export async function runInventory(flags: Flags, command: Command): Promise<void> {
  const workspace = await openWorkspace(command);
  const projects = flags.all ? realProjects(workspace.disk, workspace.projects()) : [workspace.startProject()];
  const overviews = await withProgress(projects.length, (count) =>
    inTurn(projects, (project) => {
      count(projects.indexOf(project));
      return overviewOf(workspace, project);
    }),
  );
  await scanTranscripts(workspace);
  const items = await queryItems(
    workspace,
    joinedItems(overviews),
    inventoryFilter.parse({ ...flags, q: flags.search }),
    true,
  );
  const rows = await describeItems(workspace, items, t);
  if (flags.csv) printWhole(printableText(inventoryCsv(rows)));
  else if (flags.json)
    printJson({ rows, transcripts: coveredPeriod(workspace, flags.all ? undefined : projects[0]) ?? null });
  else {
    for (const row of rows) {
      const { text, line } = row.mainReason;
      const facts = [t(`layer.${row.layer}`), t(`status.${row.status}`), text].join(' · ');
      print(
        `${styled(BAND_STYLES[row.band], t(`band.${row.band}`).padEnd(BAND_WIDTH))}  ${shownPath(row.path)}${line ? `:${line}` : ''}`,
        `${' '.repeat(BAND_WIDTH)}  ${styled('dim', facts)}`,
      );
    }
    print(t('cli.files', { count: rows.length }));
  }
}
