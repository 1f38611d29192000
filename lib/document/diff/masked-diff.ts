import { linesOf } from '../edit/text-edits';
import { maskSecrets, NO_SECRETS, secretValues } from '../secrets';
import { diffTexts, type TextDiff } from './text-diff';

type MaskedDiff = TextDiff & { hasSecrets: boolean };

/** A diff of the true texts that shows no secret. A line that differs only in its secret still counts as changed. */
export function maskedDiff(before: string, after: string, reveal = false, known = NO_SECRETS): MaskedDiff {
  const diff = diffTexts(before, after);
  // An edit can take the label away and leave the value.
  const all = known.with([before, after].flatMap((text) => secretValues(text)));
  const masked = [before, after].map((text) => maskSecrets(text, all));
  const hasSecrets = masked[0] !== before || masked[1] !== after;
  if (reveal || !hasSecrets) return { ...diff, hasSecrets };
  const [left = [], right = []] = masked.map(linesOf);
  const lines = diff.lines.map((line) => {
    const texts = [left[(line.before ?? 0) - 1], right[(line.after ?? 0) - 1]];
    const text = texts.find((each) => each !== undefined && each !== line.text);
    return text === undefined ? line : { ...line, text, marks: undefined };
  });
  return { ...diff, lines, hasSecrets };
}
