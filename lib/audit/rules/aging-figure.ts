import { perContent } from '../../base/content';
import { supersededLines } from '../../document/corrections';
import { figuresOf } from '../../document/figures';
import { maskedTextOf } from '../../document/masked';
import { documentOf } from '../../document/model';
import type { MemoryFile } from '../../projects/survey';
import { locationAt } from '../quote';
import type { Rule } from '../rule';
import { isProseForClaude } from '../scope';

/** One finding a file, at its first figure. */
interface Data {
  figures: string[];
  days: number;
}

const MAX_DAYS = 90;

const standingFigures = perContent((content) => {
  const superseded = supersededLines(documentOf(content));
  return figuresOf(content).filter(({ line }) => !superseded.has(line));
});

export const agingFigure: Rule<Data> = {
  level: 'note',
  offers: ['confirm', 'correct'],

  find({ rows, texts }) {
    const readable = new Set<MemoryFile>(texts.filter(isProseForClaude));
    return rows.flatMap(({ file, age: { days = 0 } }) => {
      if (days < MAX_DAYS || file.layer !== 'auto' || !file.content || !readable.has(file)) return [];
      const found = standingFigures(file.content);
      if (!found[0]) return [];
      const masked = maskedTextOf(file.content);
      const figures = [...new Set(found.map(({ start, text }) => masked.slice(start, start + text.length)))].slice(
        0,
        5,
      );
      return {
        ...locationAt(file, found[0].line, found[0].text),
        key: '',
        about: figures.join(),
        values: { figures: figures.join(', '), days },
        data: { figures, days },
      };
    });
  },
};
