// The user's choices as the hooks read them: without a schema, so that one bad entry leaves the others in force.

import path from 'node:path';
import type { Pattern } from '../audit/patterns';
import { isRecord } from '../base/is-record';
import { findRepository } from '../loader/repository';
import { type HookCall, objectIn, textOf } from './call';

export interface Forbidden extends Pattern {
  /** The file that forbids it. */
  source: string;
  /** Only the user's own. A repository's words are never passed on to Claude. */
  reason: string;
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function patternsIn(config: Record<string, unknown>, source: string): Forbidden[] {
  return listOf(config.forbidden)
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
  const ownFile = path.join(dataDir, 'audit.json');
  const sharedFile = path.join(findRepository(disk, cwd)?.root ?? cwd, '.memoscope', 'audit.json');
  const own = objectIn(disk.text(ownFile));
  const shared = patternsIn(objectIn(disk.text(sharedFile)), sharedFile).map((each) => ({ ...each, reason: '' }));
  const rulesOff = listOf(own.rulesOff);
  return {
    askFirst: objectIn(disk.text(path.join(dataDir, 'connection.json'))).askFirst === true,
    guardsSecrets: !rulesOff.includes('secret'),
    forbidden: rulesOff.includes('forbidden-pattern') ? [] : [...patternsIn(own, ownFile), ...shared],
  };
}
