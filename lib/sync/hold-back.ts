// What must not leave this machine, and what must not reach it.

import { isUtf8 } from 'node:buffer';
import { projectAudit } from '../audit';
import { readAuditConfig } from '../audit/config';
import { matchPatterns } from '../audit/match-patterns';
import { projectConfig } from '../audit/team-config';
import type { Finding } from '../audit/types';
import { Refusal } from '../base/refusal';
import { inSlices } from '../base/slices';
import { findConflicts, isWhole } from '../document/leftovers';
import { secretsOf, secretValuesOf } from '../document/masked';
import { MemoryDocument } from '../document/model';
import { KnownSecrets } from '../document/secrets';
import type { Workspace } from '../workspace/workspace';
import type { LocalFile } from './local-files';
import type { Place } from './places';
import type { Held } from './state';

const hasMarkers = (text: string): boolean =>
  text.includes('<<<<<<<') && findConflicts(new MemoryDocument(text)).some(isWhole);

/** Why a text of the remote is not taken in. It has no bytes if it is too large. */
export function whyRefused(bytes: Buffer | undefined): Held['reason'] | undefined {
  if (!bytes) return 'unreadable';
  if (!isUtf8(bytes) || bytes.includes(0)) return 'encoding';
  return hasMarkers(String(bytes)) ? 'markers' : undefined;
}

/** Returns a test for whether people have dismissed every finding of a rule in a file. */
async function dismissalTest(
  workspace: Workspace,
  place: Place,
): Promise<(file: LocalFile, rule: Finding['rule']) => boolean> {
  const { open, dismissed } = await projectAudit(workspace, place.project ?? workspace.startProject());
  return ({ path }, rule) => {
    const isAbout = (finding: Finding): boolean =>
      finding.rule === rule && workspace.disk.realPath(finding.path) === path;
    return dismissed.some(isAbout) && !open.some(isAbout);
  };
}

/** Of the files that a place would send, those that stay, each with its reason. */
export async function heldAmong(
  workspace: Workspace,
  place: Place,
  files: readonly LocalFile[],
): Promise<Map<LocalFile, Held['reason']>> {
  const held = new Map<LocalFile, Held['reason']>();
  if (files.length === 0) return held;
  const { forbidden } = place.project ? projectConfig(workspace, place.project).config : readAuditConfig(workspace);
  const matches =
    forbidden.length > 0
      ? await matchPatterns(
          forbidden,
          files.map(({ content }) => content),
        )
      : undefined;
  const [slow] = matches?.slow ?? [];
  if (slow !== undefined) throw new Refusal(409, 'sync.slowPattern', { pattern: forbidden[slow]?.pattern ?? '' });
  const secret: LocalFile[] = [];
  await inSlices(files, (file) => secretsOf(file.content).length > 0 && secret.push(file));
  const banned = files.filter(({ content }) => matches?.lines.get(content)?.some((lines) => lines.length > 0));
  const isDismissed = secret.length + banned.length > 0 ? await dismissalTest(workspace, place) : () => false;
  for (const file of files) if (hasMarkers(file.content.text)) held.set(file, 'markers');
  for (const file of banned) if (!isDismissed(file, 'forbidden-pattern')) held.set(file, 'forbidden');
  for (const file of secret) if (!isDismissed(file, 'secret')) held.set(file, 'secret');
  return held;
}

/** Returns a test for whether a text repeats, without its label, a secret of one of `files`. */
export function repeatsSecretOf(files: readonly LocalFile[]): (text: string) => boolean {
  const known = new KnownSecrets(files.flatMap(({ content }) => secretValuesOf(content)));
  return (text) => known.values.length > 0 && known.findIn(text).length > 0;
}
