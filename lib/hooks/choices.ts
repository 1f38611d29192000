// The user's choices as the hooks read them: without a schema, so that one bad entry leaves the others in force.

import path from 'node:path';
import type { Pattern } from '../audit/patterns';
import { findTeamFile } from '../audit/team-file';
import { isRecord } from '../base/is-record';
import { jsonIn } from '../base/json';
import { type HookCall, objectIn, textOf } from './call';

export interface Forbidden extends Pattern {
  /** The file that forbids it. */
  source: string;
  /** Only the user's own. A repository's words are never passed on to Claude. */
  reason: string;
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

const isOff = (config: Record<string, unknown>, rule: string): boolean => listOf(config.rulesOff).includes(rule);

const isJson = (text = ''): boolean => jsonIn(text.trim() || '{}') !== undefined;

function patternsIn(config: Record<string, unknown>, source: string): Forbidden[] {
  return listOf(isOff(config, 'forbidden-pattern') ? [] : config.forbidden)
    .filter(isRecord)
    .map(({ pattern, regex, ignoreCase, reason }) => ({
      pattern: textOf(pattern),
      regex: regex !== false,
      ignoreCase: ignoreCase === true,
      source,
      reason: textOf(reason),
    }));
}

export function readChoices({ disk, dataDir, cwd }: HookCall) {
  const [ownFile, teamFile] = [path.join(dataDir, 'audit.json'), findTeamFile(disk, cwd)];
  const own = objectIn(disk.text(ownFile));
  const isBroken = (file?: string): boolean => !isJson(file && disk.text(file));
  const team = teamFile ? patternsIn(objectIn(disk.text(teamFile)), teamFile) : [];
  const forbids = !isOff(own, 'forbidden-pattern');
  return {
    askFirst: objectIn(disk.text(path.join(dataDir, 'connection.json'))).askFirst === true,
    /** A file whose patterns cannot be read. */
    broken: forbids ? [ownFile, teamFile].find(isBroken) : undefined,
    guardsSecrets: !isOff(own, 'secret'),
    forbidden: forbids ? [...patternsIn(own, ownFile), ...team.map((each) => ({ ...each, reason: '' }))] : [],
  };
}
