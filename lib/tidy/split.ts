import type { Pausable } from '../base/slices';
import { tokensOf } from '../document/tokens';
import { likenesses } from './subjects';
import type { Note } from './suggestion';
import { weightsOf } from './words';

interface Part {
  members: number[];
  tokens: number;
}

/** Splits notes into parts of at most `limit` tokens. The more alike two notes are, the surer they stay together. */
export function* splitBySubject<File extends Note['file']>(files: readonly File[], limit: number): Pausable<File[][]> {
  const partOf = files.map(({ content }, at): Part => ({ members: [at], tokens: tokensOf(content) }));
  const join = (a: Part, b: Part): void => {
    a.members.push(...b.members);
    a.tokens += b.tokens;
    for (const at of b.members) partOf[at] = a;
  };
  if (partOf.reduce((sum, { tokens }) => sum + tokens, 0) > limit) {
    const alike = yield* likenesses(files.map(weightsOf));
    const pairs = alike.flatMap((others, a) => [...others].map(([b, score]) => ({ a, b, score })));
    for (const { a, b } of pairs.sort((x, y) => y.score - x.score)) {
      const [one, other] = [partOf[a] as Part, partOf[b] as Part];
      if (one !== other && one.tokens + other.tokens <= limit) join(one, other);
    }
  }
  const parts: Part[] = [];
  for (const subject of [...new Set(partOf)].sort((a, b) => b.tokens - a.tokens)) {
    const roomy = parts.find(({ tokens }) => tokens + subject.tokens <= limit);
    if (roomy) join(roomy, subject);
    else parts.push(subject);
  }
  return parts.map(({ members }) => members.sort((a, b) => a - b).map((at) => files[at] as File));
}
