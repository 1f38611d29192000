import { contentsIn } from '../../base/content';
import { matchPatterns } from '../match-patterns';
import { locationAt } from '../quote';
import type { Hit, Rule } from '../rule';

/** `slow`: the pattern was stopped, and the path is the config file's. */
interface Data {
  pattern: string;
  slow?: boolean;
}

export const forbiddenPattern: Rule<Data> = {
  level: 'error',
  offers: ({ slow }) => (slow ? [] : ['edit']),

  async find({ texts, config: { forbidden }, configPath }) {
    if (forbidden.length === 0) return [];
    const { lines, slow } = await matchPatterns(forbidden, contentsIn(texts));
    return forbidden.flatMap(({ pattern, reason }, at): Hit<Data>[] => {
      const [cause, values] = [`forbidden\0${pattern}`, { pattern, reason }];
      if (slow.includes(at)) {
        const message = { id: 'rules.forbidden-pattern.slow', values } as const;
        return [{ path: configPath, cause, key: pattern, message, data: { pattern, slow: true } }];
      }
      return texts.flatMap((file) =>
        (lines.get(file.content)?.[at] ?? []).map((line) => {
          const place = locationAt(file, line);
          return { ...place, key: `${pattern}\0${place.quote ?? ''}`, cause, values, data: { pattern } };
        }),
      );
    });
  },
};
