import { expect, test } from 'vitest';
import { hostWith } from '../../../e2e/support/host';
import { Programs } from '../../system/programs/find-program';
import { findClaude } from './find-claude';

const IN_PACKAGE = 'node_modules\\@anthropic-ai\\claude-code\\bin\\claude.exe';

test.each([
  ['C:\\npm\\claude.cmd', `C:\\npm\\${IN_PACKAGE}`],
  ['C:\\tools\\node_modules\\.bin\\claude.cmd', `C:\\tools\\${IN_PACKAGE}`],
  ['C:\\npm\\claude.exe', 'C:\\npm\\claude.exe'],
])('on Windows, %s leads to %s', (onPath, program) => {
  const host = hostWith('win32', { Path: 'C:\\npm;C:\\tools\\node_modules\\.bin' }, [onPath, program]);
  const programs = new Programs(host, ['C:\\work\\app']);
  expect([findClaude(programs, 'claude'), findClaude(programs, onPath)]).toEqual([program, program]);
});
