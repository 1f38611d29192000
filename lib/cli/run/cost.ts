import { describeCost } from '../../views/cost';
import { openWorkspace, t } from '../options';
import { print, printable, printJson, shownPath, styled } from '../output';

const ROWS_SHOWN = 20;

function printTable(title: string, rows: readonly { tokens: number; label: string; detail?: string }[]): void {
  if (rows.length === 0) return;
  print(styled('bold', title));
  for (const { tokens, label, detail } of rows.slice(0, ROWS_SHOWN)) {
    const figure = t('ui.number', { count: tokens }).padStart(9);
    print(`${figure}  ${label}${detail ? styled('dim', `  ${detail}`) : ''}`);
  }
  if (rows.length > ROWS_SHOWN) print(`           ${t('cost.moreInJson', { count: rows.length - ROWS_SHOWN })}`);
  print('');
}

export async function runCost(flags: { json?: boolean }): Promise<void> {
  const workspace = await openWorkspace();
  const cost = await describeCost(workspace, await workspace.survey(workspace.startProject()));
  if (flags.json) return printJson(cost);
  const { disk } = workspace;
  const named = (path: string): string =>
    disk.contains(cost.cwd, path) ? printable(disk.relative(cost.cwd, path)) : shownPath(path);
  const files = cost.startup.files.map(({ path, tokens }) => ({ tokens, label: named(path) }));
  const folders = cost.folders.map(({ name, tokens, ownTokens }) => ({
    tokens,
    label: printable(`${name}/`),
    detail: ownTokens < tokens ? t('cost.fromAbove', { count: tokens - ownTokens }) : undefined,
  }));
  const sections = cost.sections.map(({ path, line, title, tokens }) => ({
    tokens,
    label: printable(title),
    detail: `${named(path)}:${line}`,
  }));
  const total = t('cost.total', { count: cost.startup.tokens });
  if (files.length === 0) print(total, '');
  printTable(total, files);
  printTable(t('cost.folders'), folders);
  printTable(t('cost.sections'), sections);
  if (!cost.complete) print(t('cost.incomplete'));
  print(styled('dim', t('cost.estimates')));
}
