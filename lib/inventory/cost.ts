import { groupBy } from '../base/group-by';
import { lastUpTo } from '../base/last-up-to';
import { inSlices } from '../base/slices';
import { documentOf } from '../document/model';
import { tokensOfLines } from '../document/tokens';
import { entriesAtStart } from '../loader/entry';
import type { Machine } from '../loader/machine';
import type { Entry } from '../loader/types';
import { costliestFirst, type FolderCost, walkFolderCosts } from '../projects/cost/folder-costs';
import type { Survey } from '../projects/survey';
import type { Disk } from '../system/disk/disk';

/** A part of a file that loads at every start. */
interface SectionCost {
  entry: Entry;
  title: string;
  line: number;
  tokens: number;
}

export interface Cost {
  startup: readonly Entry[];
  folders: FolderCost[];
  sections: SectionCost[];
}

const MAX_SECTIONS = 10;
/** Scoping a smaller section is not worth a file of its own. */
const MIN_SECTION_TOKENS = 100;

/** A file's top sections. A heading that stands alone at its level is a title, and its parts count in its place. */
function* sectionCosts(entry: Entry): Generator<SectionCost> {
  const { content, lines = [] } = entry;
  const all = content ? documentOf(content).sections : [];
  let sections = all.filter(({ parent }) => !parent);
  while (sections.length === 1) {
    const [title] = sections;
    const parts = all.filter(({ parent }) => parent === title);
    // A file's only section is still a section.
    if (parts.length === 0 && title?.level !== 1) break;
    sections = parts;
  }
  for (const [section, own] of groupBy(lines, ({ source }) => lastUpTo(sections, ({ line }) => line, source)))
    if (section) yield { entry, title: section.title, line: section.line, tokens: tokensOfLines(own) };
}

async function workOut(disk: Disk, machine: Machine, survey: Survey): Promise<Cost> {
  const startup = entriesAtStart(survey.context);
  const folders: FolderCost[] = [];
  await inSlices(walkFolderCosts(disk, machine, survey), (cost) => cost.own.length > 0 && folders.push(cost));
  const sections: SectionCost[] = [];
  // An index and managed policy cannot become scoped rules.
  for (const entry of startup.filter(({ layer }) => layer !== 'auto' && layer !== 'managed'))
    await inSlices(sectionCosts(entry), (cost) => cost.tokens >= MIN_SECTION_TOKENS && sections.push(cost));
  sections.sort((a, b) => b.tokens - a.tokens);
  return { startup, folders: folders.sort(costliestFirst), sections: sections.slice(0, MAX_SECTIONS) };
}

const costs = new WeakMap<Survey, Promise<Cost>>();

/** What a project's memory costs in tokens: at the start, and in each folder that adds any. */
export function costOf(disk: Disk, machine: Machine, survey: Survey): Promise<Cost> {
  const cost = costs.get(survey) ?? workOut(disk, machine, survey);
  costs.set(survey, cost);
  return cost;
}
