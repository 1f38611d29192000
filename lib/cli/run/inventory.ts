import { auditProjects, CHECKS_AT_ONCE, JOBS_A_THREAD } from '../../audit/batch';
import { lastAudited, takeUpKept } from '../../audit/current';
import { inLanes, times } from '../../base/lanes';
import { joinedItems, overviewsOf } from '../../inventory/overview';
import { inventoryFilter, queryItems } from '../../inventory/query';
import { realProjects } from '../../projects/audit-scope';
import { coveredPeriod, scanTranscripts } from '../../transcripts/usage';
import { inventoryCsv } from '../../views/csv';
import { describeItems } from '../../views/item';
import { openWorkspace, t } from '../options';
import { print, printableText, printJson, printWhole, shownPath, styled } from '../output';
import { commandPool } from '../pools';
import { withProgress } from '../progress';

const BAND_STYLES = { stale: 'red', check: 'yellow', old: 'dim', current: 'dim', unknown: 'dim' } as const;
const BAND_WIDTH = 12;

export async function runInventory(flags: { all?: boolean; csv?: boolean; json?: boolean; search?: string }) {
  const workspace = await openWorkspace();
  const projects = flags.all ? realProjects(workspace.disk, workspace.projects()) : [workspace.startProject()];
  await inLanes(
    projects,
    times(CHECKS_AT_ONCE, (project) => takeUpKept(workspace, project)),
  );
  const due = projects.filter((project) => !lastAudited(workspace, project));
  // Many audits are done sooner on every core, and are then taken up like any that were kept.
  if (due.length > JOBS_A_THREAD)
    await withProgress(due.length, (onProgress) => auditProjects(workspace, due, { pool: commandPool(), onProgress }));
  const { overviews } = await overviewsOf(workspace, projects);
  await scanTranscripts(workspace);
  const filter = inventoryFilter.parse({ ...flags, q: flags.search });
  const rows = await describeItems(workspace, await queryItems(workspace, joinedItems(overviews), filter, true), t);
  if (flags.csv) return printWhole(printableText(inventoryCsv(rows)));
  if (flags.json)
    return printJson({ rows, transcripts: coveredPeriod(workspace, flags.all ? undefined : projects[0]) ?? null });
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
