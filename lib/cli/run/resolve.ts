import path from 'node:path';
import { secretValuesOf } from '../../document/masked';
import { type KnownSecrets, maskSecrets } from '../../document/secrets';
import { textOf, tokensOfEntries } from '../../loader/entry';
import { resolve } from '../../loader/resolve';
import { CLAUDE_CODE_VERSION, type Entry, LAYERS, type Status } from '../../loader/types';
import { rememberedIn } from '../../store/remembered-secrets';
import { CachedVolume } from '../../system/disk/cached-volume';
import { Disk } from '../../system/disk/disk';
import { nodeVolume } from '../../system/disk/node-volume';
import { describeContext } from '../../views/context';
import { describeEntry } from '../../views/entry';
import type { WorkspaceOptions } from '../../workspace/workspace';
import { t, workspaceOptions } from '../options';
import { maskOutputWith, print, printable, printJson, shownPath, styled } from '../output';

const MARKS = {
  loaded: ['green', '●'],
  truncated: ['red', '◐'],
  'on-demand': ['blue', '○'],
  skipped: ['yellow', '✕'],
  absent: ['dim', '·'],
} as const satisfies Record<Status, unknown>;

function linesFor(entry: Entry): string[] {
  const indent = '  '.repeat(1 + (entry.importer?.depth ?? 0));
  const [colour, mark] = MARKS[entry.status];
  const heading = `${indent}${styled(colour, `${mark} ${t(`status.${entry.status}`)}`)}  ${shownPath(entry.path)}`;
  if (entry.status === 'absent') return [heading];
  const { reasonText, warning } = describeEntry(entry, t);
  const remarks = [reasonText, warning].flatMap((text) => (text ? `${indent}  ${styled('dim', printable(text))}` : []));
  return [heading, ...remarks];
}

async function everySecret(options: WorkspaceOptions): Promise<KnownSecrets> {
  const workspace = new (await import('../../workspace/workspace')).Workspace(options);
  await (await import('../../workspace/sweep')).sweepSecrets(workspace);
  return workspace.secrets.get();
}

export async function runResolve(flags: { touch?: string; json?: boolean; reveal?: boolean }): Promise<void> {
  const options = workspaceOptions();
  const { machine, cwd, addDirs, dataDir } = options;
  const touch = flags.touch && path.resolve(cwd, flags.touch);
  const context = resolve(new Disk(new CachedVolume(nodeVolume)), { ...machine, cwd, addDirs, touch });
  const values = context.entries.flatMap(({ content }) => secretValuesOf(content));
  // Only the JSON holds the files' texts.
  const known = flags.json && !flags.reveal ? await everySecret(options) : rememberedIn(dataDir);
  const secrets = known.with(values);
  if (!flags.reveal) maskOutputWith(() => secrets);
  const described = describeContext(context, t, flags.reveal ? textOf : (entry) => maskSecrets(textOf(entry)));
  if (flags.json) return printJson(described);
  for (const layer of LAYERS) {
    const lines = context.entries.filter((entry) => entry.layer === layer).flatMap(linesFor);
    print(styled('bold', t(`layer.${layer}`)), ...(lines.length > 0 ? lines : [`  ${styled('dim', t('cli.none'))}`]));
  }
  for (const { path: file, line, message } of described.settingsFaults)
    print('', `${styled('red', `${shownPath(file)}:${line}`)}  ${printable(message)}`);
  print('', styled('bold', t('cost.total', { count: described.tokens })));
  if (touch) print(t('cost.onTouch', { count: tokensOfEntries(context.onTouch) }));
  print(styled('dim', t('layers.totalLeavesOut')), styled('dim', t('app.matches', { version: CLAUDE_CODE_VERSION })));
}
