import { yieldToRequests } from '../base/slices';
import type { TextDiff } from '../document/diff/text-diff';
import { shortPath } from '../i18n/short-path';
import { entriesAtStart, textOf } from '../loader/entry';
import type { MemoryFile, Survey } from '../projects/survey';
import type { Environment } from '../store/environment';

/** Of the files that load later, no more than this many differences are spelled out. */
const MAX_PARTS = 500;
const KINDS = ['start', 'scoped', 'nested', 'agent', 'note'] as const;

interface Part {
  kind: (typeof KINDS)[number];
  name: string;
  text: string;
}

/** Skills, commands and agents' definitions are no memory, and have no kind. */
function kindOf({ role, nestedIn, scope }: MemoryFile): Part['kind'] | undefined {
  if (role === 'topic') return 'note';
  if (role === 'index') return 'agent';
  return nestedIn ? 'nested' : scope && 'scoped';
}

/** Names are relative, so that two projects line up. */
function nameIn({ disk, machine }: Environment, { project, folders: [own] }: Survey, file: MemoryFile): string {
  const { path, layer, agent } = file;
  if (layer === 'auto' && !agent && own) return disk.relative(own.folder, path);
  return disk.contains(project.path, path) ? disk.relative(project.path, path) : shortPath(path, machine.home);
}

/** Everything that Claude gets at the start, each file under its name. */
export const joinedStart = (environment: Environment, survey: Survey): string =>
  entriesAtStart(survey.context)
    .map((entry) => `━━ ${nameIn(environment, survey, entry)}\n${textOf(entry)}\n`)
    .join('\n');

/** All that Claude can get in a project: the start as one text, since its order counts, then each later file. */
function partsOf(environment: Environment, survey: Survey): Map<string, Part> {
  const later = survey.files
    .filter(({ status, archived, content }) => status === 'on-demand' && !archived && content?.encoding !== 'binary')
    .flatMap((file): Part[] => {
      const kind = kindOf(file);
      if (!kind) return [];
      const scope = file.scope ? `paths: ${file.scope.written.join(', ')}\n\n` : '';
      const text = file.role === 'topic' ? (file.content?.text ?? '') : `${scope}${textOf(file)}\n`;
      return [{ kind, name: nameIn(environment, survey, file), text }];
    });
  const all: Part[] = [{ kind: 'start', name: '', text: joinedStart(environment, survey) }, ...later];
  return new Map(all.map((part) => [`${KINDS.indexOf(part.kind)} ${part.name.normalize('NFC')}`, part]));
}

/** Two projects or start folders as one diff. `parts` says which of its lines belong to the start, and to each file. */
export async function compareProjects(
  environment: Environment,
  surveys: readonly [Survey, Survey],
  compare: (before: string, after: string) => Promise<TextDiff>,
) {
  const [left, right] = [partsOf(environment, surveys[0]), partsOf(environment, surveys[1])];
  const differing = [...new Map([...left, ...right])]
    .filter(([key, { kind }]) => kind === 'start' || left.get(key)?.text !== right.get(key)?.text)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const whole: TextDiff = { lines: [], added: 0, removed: 0 };
  const parts = [];
  for (const [key, { kind, name }] of differing.slice(0, MAX_PARTS + 1)) {
    const { lines, added, removed } = await compare(left.get(key)?.text ?? '', right.get(key)?.text ?? '');
    const only = !right.has(key) ? ('left' as const) : left.has(key) ? undefined : ('right' as const);
    parts.push({ kind, name, only, added, removed, from: whole.lines.length, to: whole.lines.length + lines.length });
    for (const line of lines) whole.lines.push(line);
    whole.added += added;
    whole.removed += removed;
    await yieldToRequests();
  }
  return { ...whole, parts, more: differing.length - parts.length };
}

export type ProjectDiff = Awaited<ReturnType<typeof compareProjects>>;
