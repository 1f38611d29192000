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
const MAX_HEADINGS_A_FILE = 500;
/** Scoping a smaller section is not worth a file of its own. */
const MIN_SECTION_TOKENS = 100;

/** A file's top sections. A heading that stands alone at its level is a title, and its parts count in its place. */
function sectionCosts(entry: Entry): SectionCost[] {
  const { content, lines = [] } = entry;
  const all = content ? documentOf(content).sections.slice(0, MAX_HEADINGS_A_FILE) : [];
  let sections = all.filter(({ parent }) => !parent);
  while (sections.length === 1) {
    const [title] = sections;
    const parts = all.filter(({ parent }) => parent === title);
    // A file's only section is still a section.
    if (parts.length === 0 && title?.level !== 1) break;
    sections = parts;
  }
  return sections.map(({ title, line, lastLine }) => {
    const tokens = tokensOfLines(lines.filter(({ source }) => source >= line && source <= lastLine));
    return { entry, title, line, tokens };
  });
}

async function workOut(disk: Disk, machine: Machine, survey: Survey): Promise<Cost> {
  const startup = entriesAtStart(survey.context);
  const folders: FolderCost[] = [];
  await inSlices(walkFolderCosts(disk, machine, survey), (cost) => cost.own.length > 0 && folders.push(cost));
  // An index and managed policy cannot become scoped rules.
  const sections = startup
    .filter(({ layer }) => layer !== 'auto' && layer !== 'managed')
    .flatMap(sectionCosts)
    .filter(({ tokens }) => tokens >= MIN_SECTION_TOKENS)
    .sort((a, b) => b.tokens - a.tokens);
  return { startup, folders: folders.sort(costliestFirst), sections: sections.slice(0, MAX_SECTIONS) };
}

const costs = new WeakMap<Survey, Promise<Cost>>();

/** What a project's memory costs in tokens: at the start, and in each folder that adds any. */
export function costOf(disk: Disk, machine: Machine, survey: Survey): Promise<Cost> {
  const cost = costs.get(survey) ?? workOut(disk, machine, survey);
  costs.set(survey, cost);
  return cost;
}
