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

  async find({ texts, config: { forbidden }, configPath, matchPatterns }) {
    if (forbidden.length === 0) return [];
    const { lines, slow } = await matchPatterns(texts.map(({ content }) => content));
    return forbidden.flatMap(({ pattern, reason }, at): Hit<Data>[] => {
      const [cause, values] = [`forbidden\0${pattern}`, { pattern, reason }];
      if (slow.includes(at))
        return [
          {
            path: configPath,
            cause,
            key: pattern,
            message: { id: 'rules.forbidden-pattern.slow', values },
            data: { pattern, slow: true },
          },
        ];
      return texts.flatMap((file) =>
        (lines.get(file.content)?.[at] ?? []).map((line) => {
          const place = locationAt(file, line);
          const { quote = '' } = place;
          return { ...place, key: `${pattern}\0${quote}`, cause, values, data: { pattern } };
        }),
      );
    });
  },
};
