// What an item means for Claude: the findings on its lines, and the index lines that it keeps from loading.

import { projectFindings } from '../audit';
import type { Finding } from '../audit/types';
import { inTurn } from '../base/slices';
import { linesOf } from '../document/edit/text-edits';
import { agentOfIndex, cutIndexText } from '../loader/index-cut';
import type { Project } from '../projects/project';
import { task } from '../system/pool';
import type { Catalogue } from '../workspace/catalogue';
import type { Workspace } from '../workspace/workspace';
import { isIndex, type Part, textsOf } from './file-change';
import { followLines } from './follow-lines';
import type { Item } from './items';
import { takeBack } from './take-back';

/** The lines of an index that Claude does not get. */
function cutLines(text: string, agent?: string): { number: number; text: string }[] {
  const lastLine = cutIndexText(text, agent).meter.cut?.lastLine ?? Number.POSITIVE_INFINITY;
  return linesOf(text).flatMap((line, at) => (at >= lastLine && line.trim() ? { number: at + 1, text: line } : []));
}

/** The agent of each of a project's indexes, by the real path. Behind a link, that path does not name the agent. */
export type Agents = ReadonlyMap<string, string | undefined>;

export async function agentsOf(catalogue: Catalogue, project?: Project): Promise<Agents> {
  const folders = project ? (await catalogue.survey(project)).folders : [];
  return new Map(folders.map(({ index }) => [index.realPath, index.agent]));
}

/** `pushed`: lines that would load without the item. `own`: its own lines, which never loaded. */
export function pastTheCut(dataDir: string, { parts }: Item, agents: Agents): { pushed: string[]; own: string[] } {
  const [pushed, own] = [new Set<string>(), new Set<string>()];
  for (const { change, hunks } of parts.filter((part) => isIndex(part.change))) {
    const { before = '', after = '' } = textsOf(dataDir, change) ?? {};
    const agent = agents.get(change.path) ?? agentOfIndex(change.path);
    const cut = cutLines(after, agent);
    if (cut.length === 0) continue;
    const without = takeBack(before, after, hunks, after).text ?? after;
    const cutAnyway = new Set(cutLines(without, agent).map(({ text }) => text));
    const added = new Set(hunks.flatMap((hunk) => hunk.added));
    for (const { number, text } of cut) {
      if (added.has(number)) own.add(text);
      else if (!cutAnyway.has(text)) pushed.add(text);
    }
  }
  return { pushed: [...pushed], own: [...own] };
}

const placesOf = task('lines', (written: string, now: string, added: number[]) => {
  const { fateOf } = followLines(written, now);
  return added.flatMap((line) => fateOf(line).at ?? []).map((at) => at + 1);
});

/** Where the lines that a part added stand now. */
export function presentLines({ disk, store, pool }: Catalogue, { change, hunks }: Part): Promise<number[]> {
  const [written, now] = [textsOf(store.dataDir, change)?.after ?? '', disk.text(change.path) ?? ''];
  const added = hunks.flatMap((hunk) => hunk.added);
  return placesOf(pool, written, now, added);
}

/** The open findings on an item's own lines. One about a whole file stands on its first line, so a new file has it. */
export async function findingsOn(workspace: Workspace, { parts }: Item, project: Project): Promise<Finding[]> {
  const findings = await projectFindings(workspace, project);
  const places = findings.flatMap((finding) =>
    [finding, ...finding.related].map(({ path, line }) => ({ finding, line, path: workspace.disk.realPath(path) })),
  );
  const own = await inTurn(parts, async (part) => {
    const here = places.filter(({ path }) => path === part.change.path);
    const lines = new Set(here.length > 0 ? await presentLines(workspace, part) : []);
    return here.filter(({ line }) => lines.has(line));
  });
  return [...new Set(own.flat().map(({ finding }) => finding))];
}
