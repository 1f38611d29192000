import { plainText } from '../../document/edit/text-edits';
import { firstLineOf } from '../../document/parse';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

export const agentsMdShadowed: Rule<'agents-md-shadowed'> = ({ texts }) =>
  texts.flatMap((file) => {
    const { reason, values, content } = file;
    const text = plainText(content.text).trim();
    if (reason !== 'agents-shadowed' || text === '') return [];
    // Teams often keep one text under both names, and then Claude misses nothing.
    if (texts.some((other) => other.lines && plainText(other.content.text).includes(text))) return [];
    const rival = String(values?.rival);
    return {
      ...locationAt(file, firstLineOf(content)),
      key: '',
      about: content.hash,
      values: { rival },
      data: { rival },
    };
  });
