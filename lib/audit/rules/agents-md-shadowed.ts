import { plainText } from '../../document/edit/text-edits';
import { firstLineOf } from '../../document/parse';
import { locationAt } from '../quote';
import type { Rule } from '../rule';

/** `rival` is the `CLAUDE` file that switches it off. */
interface Data {
  rival: string;
}

export const agentsMdShadowed: Rule<Data> = {
  level: 'warning',
  offers: [],

  find: ({ texts }) =>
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
    }),

  repair: ({ findings: [{ data }], tools }) => tools.importBeside(data.rival),
};
