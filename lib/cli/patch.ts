import { filePatch, patchLines } from '../document/diff/patch';
import type { TextDiff } from '../document/diff/text-diff';
import { type KnownSecrets, maskSecrets, secretValues } from '../document/secrets';
import type { FileChange } from '../history/compare';
import { t } from './options';
import { print, printable, printableText, remark, shownPath, styled } from './output';

const colourOf = (line: string) => (line.startsWith('+') ? 'green' : line.startsWith('-') ? 'red' : 'dim');

/** Prints a diff for a person to read, in colour and with control characters made visible. */
export function printDiff(diff: TextDiff, { withRanges = true } = {}): void {
  for (const line of patchLines(diff))
    if (withRanges || !line.startsWith('@@')) print(styled(colourOf(line), printable(line)));
}

/** Prints a change as a patch whose paths start at the root of the file system. */
export function printPatch({ path, change, before, after }: FileChange, known: KnownSecrets): void {
  print(styled('bold', `${t(`change.${change}`)}  ${shownPath(path)}`));
  const [old, next] = [before(), after()];
  if (old === undefined || next === undefined) {
    print(t('history.purged'), '');
    return;
  }
  // An edit can take the label away and leave the value.
  const secrets = known.with([old, next].flatMap((text) => secretValues(text)));
  const { lines, isExact } = filePatch(
    path.replaceAll('\\', '/').replace(/^(?:[a-z]:)?\//i, ''),
    change === 'added' ? undefined : old,
    change === 'removed' ? undefined : next,
    (text) => printableText(maskSecrets(text, secrets)),
  );
  for (const [at, line] of lines.entries()) print(styled(colourOf(line), at < 2 ? printable(line) : line));
  print('');
  if (!isExact) remark(t('programs.inexactPatch', { path: shownPath(path) }));
}
