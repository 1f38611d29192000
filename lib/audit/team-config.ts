// A repository's `.memoscope/audit.json`, and how it combines with the user's own configuration.

import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { perContent } from '../base/content';
import type { Message } from '../i18n/message';
import { parseJson } from '../loader/json-file';
import { lineAt } from '../loader/settings-files';
import type { Project } from '../projects/project';
import type { Environment } from '../store/environment';
import type { Disk } from '../system/disk/disk';
import { AUDIT_CONFIG, type AuditConfig, auditConfigSchema, readAuditConfig } from './config';
import type { TeamConfig } from './rule';
import { findTeamFile } from './team-file';

const teamSchema = auditConfigSchema.extend({
  format: z.literal(AUDIT_CONFIG.format).optional(),
  $schema: z.string().optional(),
});

/** What holds for one project. */
export interface ProjectConfig {
  config: AuditConfig;
  team?: TeamConfig;
}

type Issue = z.core.$ZodIssue;

function placeOf(issue: Issue): (string | number)[] {
  const path = issue.path as (string | number)[];
  return issue.code === 'unrecognized_keys' ? [...path, ...issue.keys.slice(0, 1)] : path;
}

function messageOf(issue: Issue): Message {
  const place = placeOf(issue);
  const values = { key: place.join('.'), detail: issue.message };
  if (issue.code === 'unrecognized_keys') return { id: 'teamConfig.unknownKey', values };
  if (issue.code === 'custom') return { id: 'teamConfig.badPattern', values };
  return { id: 'teamConfig.wrongValue', values: { ...values, part: String(place[0]) } };
}

const parsedOf = perContent((content) => {
  const { data = {}, fault } = parseJson(content);
  return { data, fault, result: teamSchema.safeParse(data) };
});

/** A repository is untrusted, so it can switch off neither `secret` nor the user's own patterns. */
function combined(own: AuditConfig, team: AuditConfig, writtenLives: readonly string[]): AuditConfig {
  const patterns = team.rulesOff.includes('forbidden-pattern') ? [] : team.forbidden;
  const added = patterns.filter((each) => !own.forbidden.some((it) => isDeepStrictEqual(it, each)));
  const teamLives = Object.entries(team.shelfLives).filter(([kind]) => writtenLives.includes(kind));
  return {
    rulesOff: [...own.rulesOff, ...team.rulesOff.filter((rule) => rule !== 'secret' && rule !== 'forbidden-pattern')],
    forbidden: [...own.forbidden, ...added],
    shelfLives: { ...own.shelfLives, ...Object.fromEntries(teamLives) },
    budget: { ...own.budget, ...team.budget },
  };
}

function read(disk: Disk, project: Project, own: AuditConfig): ProjectConfig {
  const path = !project.stranded && findTeamFile(disk, project.path);
  if (!path) return { config: own };
  const faulty = (line: number, message: Message): ProjectConfig => ({
    config: own,
    team: { path, fault: { line, message } },
  });
  const content = disk.content(path);
  if (!content) return faulty(1, { id: 'teamConfig.unreadable' });
  const { data, fault, result } = parsedOf(content);
  if (fault) return faulty(fault.line, { id: 'teamConfig.notJson', values: { kind: fault.kind.replaceAll('-', '_') } });
  const issue = result.error?.issues[0];
  if (issue) return faulty(lineAt(disk, path, placeOf(issue)), messageOf(issue));
  return { config: combined(own, result.data ?? own, Object.keys(data.shelfLives ?? {})), team: { path } };
}

/** The user's configuration with a project's over it. The same object comes back until either file changes. */
export function projectConfig({ disk, store }: Environment, project: Project): ProjectConfig {
  const key = `audit-config\0${project.path}\0${!project.stranded}`;
  return disk.memo(key, () => read(disk, project, readAuditConfig(store)));
}
