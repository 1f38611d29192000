/**
 * Every match of a global expression that cannot match an empty text. `matchAll` copies the expression for each call,
 * which for a long one takes more time than searching a line does.
 */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}
