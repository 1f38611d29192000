import { setField } from '../../document/edit/frontmatter-edit';
import type { Context } from '../../loader/types';
import type { Environment } from '../../store/environment';
import { assertInside } from './locks';

export const INSTRUCTION_LAYERS = ['user', 'project', 'local'] as const;
export type InstructionLayer = (typeof INSTRUCTION_LAYERS)[number];

/** A layer's own file: the one that it has, or where a new one goes. */
export function instructionPath(environment: Environment, context: Context, place: InstructionLayer): string {
  const { disk } = environment;
  const { cwd, configDir } = context;
  if (place === 'user') return disk.path.join(configDir, 'CLAUDE.md');
  const names = place === 'local' ? ['CLAUDE.local.md'] : ['CLAUDE.md', '.claude/CLAUDE.md'];
  const paths = names.map((name) => disk.path.join(cwd, name));
  const path = paths.find((each) => disk.exists(each)) ?? (paths[0] as string);
  assertInside(environment, cwd, path);
  return path;
}

/** The path of a rule of the project or of the user. */
export function rulePath(environment: Environment, context: Context, scope: 'project' | 'user', name: string): string {
  const { join } = environment.disk.path;
  if (scope === 'user') return join(context.configDir, 'rules', name);
  const path = join(context.cwd, '.claude', 'rules', name);
  assertInside(environment, context.cwd, path);
  return path;
}

export const ended = (text: string): string => (text.endsWith('\n') ? text : `${text}\n`);

export const ruleText = (text: string, patterns: readonly string[]): string =>
  patterns.length > 0 ? setField(ended(text), ['paths'], patterns) : ended(text);
