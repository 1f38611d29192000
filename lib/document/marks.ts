import { perContent } from '../base/content';
import { findDates } from './dates';
import { figuresOf, findFigures } from './figures';
import { lineCounter } from './lines';
import { maskedTextOf } from './masked';
import { documentOf, MemoryDocument } from './model';
import { bodyStartOf } from './parse';

/** A page marks this many of each kind. */
const MAX_MARKS = 200;

/** The dates and figures in a file's body, which a review should look at. No secret is among them. */
export const datesAndFiguresOf = perContent((content) => {
  const text = maskedTextOf(content);
  const lineAt = lineCounter(text);
  const dates = findDates(text, undefined, documentOf(content).languages[0])
    .filter(({ start }) => start >= bodyStartOf(content))
    .slice(0, MAX_MARKS)
    .map(({ written, start }) => ({ kind: 'date' as const, text: written, line: lineAt(start) }));
  const figures = (text === content.text ? figuresOf(content) : findFigures(new MemoryDocument(text)))
    .slice(0, MAX_MARKS)
    .map(({ text: figure, line }) => ({ kind: 'figure' as const, text: figure, line }));
  return [...dates, ...figures];
});
