import { locationAt } from '../quote';
import type { Hit, Rule } from '../rule';

export const forbiddenPattern: Rule<'forbidden-pattern'> = async ({
  texts,
  config: { forbidden },
  configPath,
  matchPatterns,
}) => {
  if (forbidden.length === 0) return [];
  const { lines, slow } = await matchPatterns(texts.map(({ content }) => content));
  return forbidden.flatMap(({ pattern, reason }, at): Hit<'forbidden-pattern'>[] => {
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
      (lines.get(file.content)?.[at] ?? []).map((line) => ({
        ...locationAt(file, line),
        cause,
        values,
        data: { pattern },
      })),
    );
  });
};
