import { groupBy } from '../../../base/group-by';
import { eolOf } from '../../../document/edit/text-edits';
import { introductionOf } from '../../../document/index-file/introduction';
import { contentsOf, type Part, sizeOf } from '../../../document/index-file/parts';
import { type Passage, readIndexText } from '../../../document/index-file/passages';
import { cutIndexText, MAX_INDEX_LINES } from '../../../loader/index-cut';
import { fewestSteps, firstNeeded } from './fewest-steps';
import { type NamingInput, namingFor } from './naming';
import { indexLines, type NewLine } from './render';
import { shortenedLine } from './shorten';
import { movesOf, type ShrinkStep, type Standing, subIndexSteps, surplusRules } from './steps';
import { type TopicFile, topicFilesFor } from './topic-files';

/** A fifth of each limit stays free. Where instructions leave no such room, out of the warning will do, or just uncut. */
export const GOALS = [0.8, 0.895, 1] as const;

export interface ShrinkInput extends NamingInput {
  /** The names of the notes that each line leads to. */
  targets: ReadonlyMap<number, readonly string[]>;
  standingOf(name: string): Standing;
  /** Whose index it is, if a subagent's. */
  agent?: string;
  /** What people decided, by a part's first line: whether it moves. The long entries go by the first of them. */
  choices?: ReadonlyMap<number, boolean>;
  /** Move only the parts that start on these lines, however full the index then is. */
  only?: readonly number[];
}

/** The parts of the index that people can keep or move. `long` stands for all entries that can be shortened. */
function partChoices(parts: readonly Part[], long: Passage[], files: readonly TopicFile[]) {
  const moved = new Set(files.flatMap(({ kind, passages }) => (kind === 'sub-index' ? [] : passages)));
  const choice = (kind: Part['kind'] | 'long', line: number, titleLine: number, passages: Passage[]) => {
    // Fewer than `lines` where only its end moves.
    const movingLines = sizeOf(passages.filter((passage) => moved.has(passage))).lines;
    return { line, kind, titleLine, lines: sizeOf(passages).lines, moves: movingLines > 0, movingLines };
  };
  const firstLong = long[0]?.lines[0].number;
  return [
    ...parts.map(({ kind, line, section, passages }) => choice(kind, line, section?.line ?? line, passages)),
    ...(firstLong ? [choice('long', firstLong, firstLong, long)] : []),
  ];
}

/** Works out the index repair on text alone: what moves, where to, and the index that is left. */
export function shrinkIndex(input: ShrinkInput) {
  const { source, targets, standingOf, only, agent } = input;
  const choices = input.choices ?? new Map(only?.map((line) => [line, true]));
  const index = readIndexText(source, targets);
  const naming = namingFor(index, input);
  const contents = contentsOf(index.passages);
  const { parts, links, instructing } = contents;
  const before = cutIndexText(source, agent).meter;
  const loaded = ({ lines }: Passage): boolean => !before.cut || lines[0].number <= before.cut.lastLine;
  const mustStay = (entry?: Passage): boolean => entry !== undefined && instructing.has(entry) && loaded(entry);

  const entriesOf = groupBy(links, (entry) => entry.targets[0]);
  const short = new Map(
    links.flatMap((entry) => {
      const text = !mustStay(entry) && shortenedLine(entry, (name) => !entriesOf.has(name));
      return text ? [[entry, text] as const] : [];
    }),
  );
  const longEntries = [...short.keys()];
  const savedBy = (entry: Passage): number => entry.lines[0].text.length - (short.get(entry)?.length ?? 0);
  const shortenings = longEntries
    .toSorted((a, b) => savedBy(b) - savedBy(a))
    .map((entry): ShrinkStep => ({ kind: 'shorten', entry }));
  const shortens = choices.get(longEntries[0]?.lines[0].number ?? 0);
  const chosenParts = parts.filter(({ line }) => choices.get(line));
  const chosen = [...movesOf(chosenParts, parts, loaded), ...(shortens ? shortenings : [])];

  const eol = eolOf(source);
  const layOut = (more: readonly ShrinkStep[]): { files: TopicFile[]; lines: NewLine[] } => {
    const steps = [...chosen, ...more];
    const subIndexed = new Set(steps.flatMap((step) => (step.kind === 'sub-index' ? step.passages : [])));
    const shortened = steps.flatMap((step) =>
      step.kind === 'shorten' && !subIndexed.has(step.entry) ? step.entry : [],
    );
    // Lines nested in an entry follow it to the sub-index.
    const moved = steps
      .flatMap((step) => (step.kind === 'move' ? step.part : []))
      .map((part) => ({ ...part, passages: part.passages.filter((each) => !subIndexed.has(each)) }))
      .filter(({ passages }) => passages.length > 0);
    const files = topicFilesFor({ parts: moved, shortened, subIndexed: [...subIndexed] }, naming);
    const texts = new Map(shortened.map((entry) => [entry.lines[0], short.get(entry) ?? '']));
    return { files, lines: files.length > 0 ? indexLines(index, files, texts, naming) : [] };
  };
  const textOf = (lines: readonly NewLine[]): string => {
    // A line keeps its own end where the file mixes them.
    const endOf = ({ source: line }: NewLine): string =>
      (line && /^\r?\n/.exec(source.slice(line.start + line.text.length).slice(0, 2))?.[0]) || eol;
    return index.head + lines.map((line) => line.text + endOf(line)).join('');
  };
  const fitsIn = (goal: number) => (steps: readonly ShrinkStep[]) => {
    const { files, lines } = layOut(steps);
    if (files.length === 0) return before.fill <= goal;
    const counted = lines.filter((line) => line.source?.kind !== 'comment' && line.text !== '');
    return counted.length <= MAX_INDEX_LINES && cutIndexText(textOf(lines), agent).meter.fill <= goal;
  };

  const undecided = (kind: Part['kind']): Part[] =>
    parts.filter((part) => part.kind === kind && !choices.has(part.line));
  const entries = subIndexSteps(contents, standingOf, loaded);
  const introduction = introductionOf(index.passages, parts);
  const prose = (isIntroduction: boolean): ShrinkStep[] => {
    const some = undecided('notes').flatMap((part) => {
      const passages = part.passages.filter((each) => introduction.has(each) === isIntroduction);
      return passages.length > 0 ? { ...part, passages } : [];
    });
    return movesOf(some, parts, loaded);
  };
  const stages = [
    movesOf(undecided('log'), parts, loaded),
    prose(false),
    surplusRules(undecided('rules'), loaded),
    shortens === undefined ? shortenings : [],
    entries.filter(({ passages }) => !mustStay(passages[0])),
  ];
  // An entry that gives an instruction also stands in its note. It goes only if the index would otherwise stay cut.
  const lastResort = [...stages, prose(true), entries.filter(({ passages }) => mustStay(passages[0]))];
  const plan = (): ShrinkStep[] => {
    for (const some of before.cut ? [stages, lastResort] : [stages]) {
      for (const fits of GOALS.map(fitsIn)) {
        const steps = fewestSteps(some, fits);
        if (!steps) continue;
        // Entries that went to a sub-index for their number may have made room for the others' full length.
        const others = steps.filter(({ kind }) => kind !== 'shorten');
        const shortened = steps.filter(({ kind }) => kind === 'shorten');
        return [...others, ...firstNeeded(shortened, (few) => fits([...others, ...few]))];
      }
    }
    return [];
  };

  const { files, lines } = layOut(only ? [] : plan());
  const text = files.length > 0 ? textOf(lines) : source;
  return { text, meter: cutIndexText(text, agent).meter, files, parts: partChoices(parts, longEntries, files) };
}

export type Shrunk = ReturnType<typeof shrinkIndex>;
