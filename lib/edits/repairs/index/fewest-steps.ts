import { groupBy } from '../../../base/group-by';
import { ancestorsOf } from '../../../document/index-file/passages';
import { startsWithNewest } from '../../../document/index-file/signs';
import { type ShrinkStep, shareOf } from './steps';

type Fits = (steps: readonly ShrinkStep[]) => boolean;

/** Each try lays the whole index out, so only this many steps are tested one by one. */
const MAX_SINGLE_TRIES = 40;
/** A section is split only to keep at least this share of a limit in the index. */
const WORTH_A_SPLIT = 0.08;

/** The smallest count up to `most` that passes, or `most`. */
function leastCount(most: number, passes: (count: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** As many of `steps` from their start as it takes. */
export function firstNeeded(steps: readonly ShrinkStep[], fits: Fits): ShrinkStep[] {
  const needed = leastCount(steps.length, (count) => fits(steps.slice(0, count)));
  return steps.slice(0, needed);
}

const shareOfStep = (step: ShrinkStep): number => (step.kind === 'move' ? shareOf(step.part.passages) : 0);

/** Only the end of a long section of prose, or the older dated entries among notes, where that is enough. */
function pieceOf(step: ShrinkStep, fits: (step: ShrinkStep) => boolean): ShrinkStep {
  if (step.kind !== 'move' || (step.part.kind === 'log' && !step.part.isAmongNotes)) return step;
  const { part } = step;
  const items = [...groupBy(part.passages, (each) => ancestorsOf(each)[0] ?? each).values()];
  const fromTop = part.kind === 'log' && !startsWithNewest(items[0]?.[0].words ?? '', items.at(-1)?.[0].words ?? '');
  const some = (count: number): ShrinkStep => ({
    kind: 'move',
    part: { ...part, passages: (fromTop ? items.slice(0, count + 1) : items.slice(-count - 1)).flat() },
  });
  const piece = some(leastCount(items.length - 1, (count) => fits(some(count))));
  return shareOfStep(step) - shareOfStep(piece) >= WORTH_A_SPLIT ? piece : step;
}

/** The same for moves of text, which differ much in size: one that the later ones make needless is taken back. */
function leastText(moves: readonly ShrinkStep[], fits: Fits): ShrinkStep[] {
  const needed = firstNeeded(moves, fits);
  const last = needed.pop();
  if (!last) return [];
  const smaller = moves
    .slice(needed.length + 1, needed.length + MAX_SINGLE_TRIES)
    .filter((step) => shareOfStep(step) < shareOfStep(last) - WORTH_A_SPLIT)
    .find((step) => fits([...needed, step]));
  let chosen = [...needed, smaller ?? last];
  for (const step of needed.slice(-MAX_SINGLE_TRIES).reverse()) {
    const others = chosen.filter((each) => each !== step);
    if (fits(others)) chosen = others;
  }
  const others = chosen.slice(0, -1);
  return [...others, pieceOf(smaller ?? last, (step) => fits([...others, step]))];
}

/** Takes each stage whole, up to the one that makes the index fit, and of that only what is needed. */
export function fewestSteps(stages: readonly (readonly ShrinkStep[])[], fits: Fits): ShrinkStep[] | undefined {
  let taken: ShrinkStep[] = [];
  for (const stage of stages) {
    const whole = [...taken, ...stage];
    if (fits(whole)) {
      const choose = stage[0]?.kind === 'move' ? leastText : firstNeeded;
      return [...taken, ...choose(stage, (some) => fits([...taken, ...some]))];
    }
    taken = whole;
  }
  return undefined;
}
