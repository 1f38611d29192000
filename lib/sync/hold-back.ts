// What must not leave this machine, and what must not reach it.

import { isUtf8 } from 'node:buffer';
import { projectAudit } from '../audit';
import { AUDIT_CONFIG } from '../audit/config';
import { matchPatterns } from '../audit/match-patterns';
import type { Pattern } from '../audit/patterns';
import { type ProjectConfig, projectConfig } from '../audit/team-config';
import type { Finding } from '../audit/types';
import type { Content } from '../base/content';
import { inTurn, yieldToRequests } from '../base/slices';
import { findConflicts, isWhole } from '../document/leftovers';
import { secretsOf, secretsOnLine } from '../document/masked';
import { MemoryDocument } from '../document/model';
import { isDistinctive, KnownSecrets, secretValues } from '../document/secrets';
import { everySecret } from '../history/every-secret';
import { readWhole } from '../store/records';
import { SECRETS } from '../store/secrets';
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

type Why = Pick<Held, 'reason' | 'detail'>;

/** Why a text cannot be called free of secrets. `name` is its file's, which travels too. */
export type SecretTest = (name: string, content: Content) => Promise<Why | undefined>;

/** The values on the lines whose finding people have dismissed. */
async function dismissedValues(workspace: Workspace, known: KnownSecrets): Promise<KnownSecrets> {
  const audits = await inTurn(workspace.projects(), (project) => projectAudit(workspace, project));
  const values = audits
    .flatMap(({ dismissed }) => dismissed)
    .flatMap(({ rule, path, line }) => {
      const content = rule === 'secret' && workspace.disk.content(path);
      return content && line ? secretsOnLine(content, line, known) : [];
    });
  return new KnownSecrets(values);
}

/** A secret can stand without its label in any file of any project. So all are searched, once something is to be sent. */
export function secretTest(workspace: Workspace): SecretTest {
  let secrets: ReturnType<typeof everySecret> | undefined;
  let dismissed: Promise<KnownSecrets> | undefined;
  return async (name, content) => {
    if (!secrets) readWhole(workspace.store.dataDir, SECRETS);
    secrets ??= everySecret(workspace);
    const { known, unread } = await secrets;
    const text = `${name}\n${content.text}`;
    const values = [
      ...secretValues(content.text, secretsOf(content)),
      ...secretValues(text, known.findIn(text)).filter(isDistinctive),
    ];
    if (values.length > 0) {
      dismissed ??= dismissedValues(workspace, known);
      const released = await dismissed;
      // A value is also found in its other spellings, and a key line by line.
      const isReleased = (value: string): boolean =>
        released.has(value) || released.findIn(value).some(({ start, end }) => end - start === value.length);
      if (!values.every(isReleased)) return { reason: 'secret' };
    }
    return unread ? { reason: 'not-checked', detail: unread } : undefined;
  };
}

/**
 * The files whose text or name matches a forbidden pattern, unless people have dismissed every such finding in them.
 * `slow` is a pattern that was stopped, and so may match any of them.
 */
async function forbiddenAmong(workspace: Workspace, place: Place, files: LocalFile[], forbidden: readonly Pattern[]) {
  if (forbidden.length === 0) return { banned: new Set<LocalFile>() };
  const { disk } = workspace;
  const names = files.map(({ path, content }) => ({ ...content, text: disk.relative(place.folder, path) }));
  const { lines, slow: stopped } = await matchPatterns(forbidden, [...files.map(({ content }) => content), ...names]);
  const slow = forbidden[stopped[0] ?? -1]?.pattern;
  const matches = (content?: Content): boolean =>
    (content && lines.get(content))?.some((some) => some.length > 0) === true;
  const matching = files.filter(({ content }, at) => matches(content) || matches(names[at]));
  if (matching.length === 0) return { banned: new Set<LocalFile>(), slow };
  const { open, dismissed } = await projectAudit(workspace, place.project ?? workspace.startProject());
  const banned = matching.filter(({ path }) => {
    const has = (findings: readonly Finding[], rule: Finding['rule']): boolean =>
      findings.some((finding) => finding.rule === rule && disk.realPath(finding.path) === path);
    return !has(dismissed, 'forbidden-pattern') || has(open, 'forbidden-pattern') || has(open, 'not-checked');
  });
  return { banned: new Set(banned), slow };
}

/** Of the files that a place would send, those that stay, each with its reason. */
export async function heldAmong(workspace: Workspace, place: Place, files: LocalFile[], holdsSecret: SecretTest) {
  const held = new Map<LocalFile, Why>();
  if (files.length === 0) return held;
  // A configuration that cannot be read may be the one that forbids these files.
  const own = readWhole(workspace.store.dataDir, AUDIT_CONFIG);
  const { config, team }: ProjectConfig = place.project ? projectConfig(workspace, place.project) : { config: own };
  const { banned, slow } = await forbiddenAmong(workspace, place, files, config.forbidden);
  for (const file of files) {
    const why = await holdsSecret(workspace.disk.relative(place.folder, file.path), file.content);
    if (why) held.set(file, why);
    else if (banned.has(file)) held.set(file, { reason: 'forbidden' });
    else if (slow !== undefined) held.set(file, { reason: 'slow-pattern', detail: slow });
    else if (team?.fault) held.set(file, { reason: 'config' });
    else if (hasMarkers(file.content.text)) held.set(file, { reason: 'markers' });
    await yieldToRequests();
  }
  return held;
}
