import { perContent } from '../../disk/volume';
import type { MemoryFile } from '../../projects/survey';
import { supersededLines } from '../../repairs/corrections';
import { figuresOf } from '../../text/figures';
import { maskedTextOf, spotAt } from '../quote';
import type { Rule } from '../rule';
import { speaks } from '../scope';

const MAX_DAYS = 90;

const standingFigures = perContent((content) => {
  const superseded = supersededLines(content.text);
  return figuresOf(content).filter(({ line }) => !superseded.has(line));
});

export const agingFigure: Rule<'aging-figure'> = ({ rows, texts }) => {
  const readable = new Set<MemoryFile>(texts.filter(speaks));
  return rows.flatMap(({ file, age: { days = 0 } }) => {
    if (days < MAX_DAYS || file.layer !== 'auto' || !file.content || !readable.has(file)) return [];
    const found = standingFigures(file.content);
    if (!found[0]) return [];
    const masked = maskedTextOf(file.content);
    const figures = [...new Set(found.map(({ start, text }) => masked.slice(start, start + text.length)))].slice(0, 5);
    return {
      ...spotAt(file, found[0].line, found[0].text),
      key: '',
      about: figures.join(),
      values: { figures: figures.join(', '), days },
      data: { figures, days },
    };
  });
};
