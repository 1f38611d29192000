import fs from 'node:fs';
import { claudeFor, converse } from '../../e2e/support/claude';
import { scratchRoot } from '../../e2e/support/cli';
import { layOut } from '../../e2e/support/layout';
import type { SettingsData } from './samples';

/** One start reads these four, so it answers four questions. */
const PLACES = [
  'home/.claude/settings.json',
  'app/sub/.claude/settings.json',
  'app/sub/.claude/settings.local.json',
  'app/.claude/settings.local.json',
];

/** Each file also keeps one rule from loading. If that rule reaches Claude all the same, the file was dropped. */
async function tryFiles(program: string, files: SettingsData[]): Promise<boolean[]> {
  const root = scratchRoot();
  try {
    const place = layOut({ cwd: 'app/sub', files: { 'app/.git/HEAD': 'ref: refs/heads/main\n' } }, root);
    for (const [at, settings] of files.entries()) {
      const marker =
        'claudeMdExcludes' in settings
          ? { permissions: { deny: [`Read(marker-${at}.md)`] } }
          : { claudeMdExcludes: [`**/marker-${at}.md`] };
      place.write(PLACES[at] as string, { json: { ...settings, ...marker } });
      place.write(`app/sub/.claude/rules/marker-${at}.md`, `File ${at} was dropped.`);
    }
    const [request] = await converse(place, [], { program: claudeFor(place, program) });
    if (!request) throw new Error(`Claude Code sent no request with ${JSON.stringify(files)}.`);
    return files.map((_, at) => JSON.stringify(request.messages).includes(`File ${at} was dropped.`));
  } finally {
    fs.rmSync(root, { recursive: true, force: true });
  }
}

/** For each settings file, whether Claude Code drops it. */
export async function refusedFiles(program: string, files: SettingsData[]): Promise<boolean[]> {
  const refused: boolean[] = [];
  for (let from = 0; from < files.length; from += PLACES.length)
    refused.push(...(await tryFiles(program, files.slice(from, from + PLACES.length))));
  return refused;
}

/** The few that Claude Code drops among settings that should be right. Those of different keys share a file. */
export async function refusedAmong(program: string, all: SettingsData[]): Promise<SettingsData[]> {
  const groups: SettingsData[][] = [];
  const fits = (group: SettingsData[], settings: SettingsData): boolean =>
    group.length < 8 &&
    [...Object.keys(settings), 'claudeMdExcludes'].every((key) => group.every((other) => !(key in other))) &&
    !('claudeMdExcludes' in settings);
  for (const settings of all) {
    const group = groups.find((each) => fits(each, settings));
    if (group) group.push(settings);
    else groups.push([settings]);
  }
  const refusedGroups = await refusedFiles(
    program,
    groups.map((group) => Object.assign({}, ...group)),
  );
  const suspects = groups.filter((_, at) => refusedGroups[at]).flat();
  const refused = await refusedFiles(program, suspects);
  return suspects.filter((_, at) => refused[at]);
}
