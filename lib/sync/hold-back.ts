// What must not leave this machine, and what must not reach it.

import { isUtf8 } from 'node:buffer';
import { projectAudit } from '../audit';
import { AUDIT_CONFIG } from '../audit/config';
import { matchPatterns } from '../audit/match-patterns';
import type { Pattern } from '../audit/patterns';
import { type ProjectConfig, projectConfig } from '../audit/team-config';
import type { Finding } from '../audit/types';
import type { Content } from '../base/content';
import { Refusal } from '../base/refusal';
import { yieldToRequests } from '../base/slices';
import { findConflicts, isWhole } from '../document/leftovers';
import { secretsOf, secretValuesOf } from '../document/masked';
import { MemoryDocument } from '../document/model';
import { type KnownSecrets, secretValues } from '../document/secrets';
import type { Workspace } from '../workspace/workspace';
import type { LocalFile } from './local-files';
import type { Place } from './places';
import { type Held, readWhole } from './state';

const hasMarkers = (text: string): boolean =>
  text.includes('<<<<<<<') && findConflicts(new MemoryDocument(text)).some(isWhole);

/** Why a text of the remote is not taken in. It has no bytes if it is too large. */
export function whyRefused(bytes: Buffer | undefined): Held['reason'] | undefined {
  if (!bytes) return 'unreadable';
  if (!isUtf8(bytes) || bytes.includes(0)) return 'encoding';
  return hasMarkers(String(bytes)) ? 'markers' : undefined;
}

/** Whether a text holds a secret. `name` is its file's, which travels too. */
export type SecretTest = (name: string, content: Content) => Promise<boolean>;

/** A plain word can be a password in one place, and is no more than a word in every other. */
const isDistinctive = (value: string): boolean => /\P{L}/u.test(value) || value.length >= 16;

/** The values on the lines whose finding people have dismissed. */
async function dismissedValues(workspace: Workspace): Promise<Set<string>> {
  const audits = await workspace.each(workspace.projects(), (project) => projectAudit(workspace, project));
  const values = audits
    .flatMap(({ dismissed }) => dismissed)
    .flatMap(({ rule, path, line }) => {
      const content = rule === 'secret' ? workspace.disk.read(path) : 'missing';
      return typeof content === 'string'
        ? []
        : secretValues(
            content.text,
            secretsOf(content).filter((each) => each.line === line),
          );
    });
  return new Set(values);
}

/** A secret can stand without its label in any file of any project. So all are read, once something is to be sent. */
export function secretTest(workspace: Workspace): SecretTest {
  let known: Promise<KnownSecrets> | undefined;
  let dismissed: Promise<Set<string>> | undefined;
  return async (name, content) => {
    known ??= workspace.allSecrets();
    const text = `${name}\n${content.text}`;
    const values = [
      ...secretValuesOf(content),
      ...secretValues(text, (await known).findIn(text)).filter(isDistinctive),
    ];
    if (values.length === 0) return false;
    dismissed ??= dismissedValues(workspace);
    const released = await dismissed;
    return values.some((value) => !released.has(value));
  };
}

/** The files whose text or name matches a forbidden pattern, unless people have dismissed every such finding in them. */
async function forbiddenAmong(
  workspace: Workspace,
  place: Place,
  files: readonly LocalFile[],
  forbidden: readonly Pattern[],
): Promise<LocalFile[]> {
  if (forbidden.length === 0) return [];
  const { disk } = workspace;
  const names = files.map(({ path, content }) => ({ ...content, text: disk.relative(place.folder, path) }));
  const {
    lines,
    slow: [slow],
  } = await matchPatterns(forbidden, [...files.map(({ content }) => content), ...names]);
  if (slow !== undefined) throw new Refusal(409, 'sync.slowPattern', { pattern: forbidden[slow]?.pattern ?? '' });
  const matches = (content?: Content): boolean =>
    (content && lines.get(content))?.some((some) => some.length > 0) === true;
  const banned = files.filter(({ content }, at) => matches(content) || matches(names[at]));
  if (banned.length === 0) return [];
  const { open, dismissed } = await projectAudit(workspace, place.project ?? workspace.startProject());
  return banned.filter(({ path }) => {
    const isAbout = (finding: Finding): boolean =>
      finding.rule === 'forbidden-pattern' && disk.realPath(finding.path) === path;
    return !dismissed.some(isAbout) || open.some(isAbout);
  });
}

/** Of the files that a place would send, those that stay, each with its reason. */
export async function heldAmong(
  workspace: Workspace,
  place: Place,
  files: readonly LocalFile[],
  holdsSecret: SecretTest,
): Promise<Map<LocalFile, Held['reason']>> {
  const held = new Map<LocalFile, Held['reason']>();
  if (files.length === 0) return held;
  // A configuration that cannot be read may be the one that forbids these files.
  const own = readWhole(workspace.store, AUDIT_CONFIG);
  const { config, team }: ProjectConfig = place.project ? projectConfig(workspace, place.project) : { config: own };
  const banned = new Set(await forbiddenAmong(workspace, place, files, config.forbidden));
  for (const file of files) {
    if (await holdsSecret(workspace.disk.relative(place.folder, file.path), file.content)) held.set(file, 'secret');
    else if (banned.has(file)) held.set(file, 'forbidden');
    else if (team?.fault) held.set(file, 'config');
    else if (hasMarkers(file.content.text)) held.set(file, 'markers');
    await yieldToRequests();
  }
  return held;
}
