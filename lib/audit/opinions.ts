import * as z from 'zod';
import { perContent } from '../base/content';
import { supersededLines } from '../document/corrections';
import { documentOf } from '../document/model';
import { projectKey } from '../store/ids';
import { recordsIn } from '../store/records';
import type { Store } from '../store/store';
import { lineOfQuote } from './quote';
import type { Hit, ProjectFacts } from './rule';
import { findingsOf } from './run-rules';
import type { Finding } from './types';

export const OPINION_KINDS = [
  'contradiction',
  'duplicate',
  'vague-description',
  'obsolete',
  'belongs-in-claude-md',
  'belongs-in-skill',
] as const;

const opinion = z.object({
  kind: z.enum(OPINION_KINDS),
  explanation: z.string(),
  /** Masked, as the model saw them. */
  quotes: z.array(z.object({ path: z.string(), quote: z.string() })),
});
export type Opinion = z.infer<typeof opinion>;

const schema = z.object({ at: z.number().optional(), opinions: z.array(opinion).default([]) });

export const OPINIONS = 'opinions';

export const opinionRecord = recordsIn(OPINIONS, 1, schema);

const correctedIn = perContent((content) => supersededLines(documentOf(content)));

/** A model's saved findings about a project. One lasts while each text that it quotes is there and uncorrected. */
export function opinionFindings(store: Store, { survey: { project }, texts }: ProjectFacts): Finding[] {
  const { opinions } = store.read(opinionRecord(projectKey(project.path)));
  const contents = new Map(opinions.length > 0 ? texts.map((file) => [file.path, file.content]) : []);
  const hits = opinions.flatMap(({ kind, explanation, quotes }): Hit<{ kind: string }> | [] => {
    const spots = quotes.flatMap(({ path, quote }) => {
      const content = contents.get(path);
      const line = content && lineOfQuote(content, quote);
      return line && !correctedIn(content).has(line) ? { path, line, quote } : [];
    });
    const [first, ...related] = spots;
    if (!first || spots.length < quotes.length) return [];
    const values = { kind: kind.replaceAll('-', '_'), explanation };
    return { ...first, related, key: `${kind}\0${first.quote}`, values, data: { kind } };
  });
  return findingsOf('second-opinion', 'note', project.path, hits);
}
