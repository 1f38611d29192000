// Which audits may run on the thread that answers requests. There a light one is done before a thread has started.
import { contentsIn, isLarge } from '../base/content';
import { mapInSlices } from '../base/slices';
import { mentionCountOf } from '../document/claims/mentions';
import type { Survey } from '../projects/survey';

/** The rules take about 50 ms for this much ordinary text. */
const MAX_LENGTH = 500_000;
/** They take some 200 ms if this many paths are all missing. */
const MAX_MENTIONS = 5000;

const sum = (numbers: readonly number[]): number => numbers.reduce((all, each) => all + each, 0);

/** Whether the rules would hold up requests. */
export async function isHeavy(survey: Survey): Promise<boolean> {
  const contents = contentsIn(survey.files);
  if (contents.some(({ text }) => isLarge(text)) || sum(contents.map(({ text }) => text.length)) > MAX_LENGTH)
    return true;
  return sum(await mapInSlices(contents, mentionCountOf)) > MAX_MENTIONS;
}
