import { fold } from '../../base/fold';
import { documentOf } from '../../document/model';
import { firstLineOf } from '../../document/parse';
import { wordsOf } from '../../document/source-lines';
import { isSkill } from '../../loader/skills';
import { locationAt } from '../quote';
import type { Rule, TextFile } from '../rule';

/** `rival` is the `CLAUDE` file that switches it off. */
interface Data {
  rival: string;
}

/** With this share of its lines in files that Claude gets, a file says nearly the same as they do. */
const NEARLY_ALL = 0.9;

/** A file's lines without its headings. Copies for other tools differ in the tool's name, so that is left out too. */
const linesIn = ({ content }: TextFile): string[] =>
  documentOf(content)
    .lines.filter(({ kind }) => !['blank', 'heading', 'comment', 'frontmatter'].includes(kind))
    .map((line) => fold(wordsOf(line)).replace(/claude(?: code|\.ai)?|codex(?:\.ai)?|agents/g, ''));

/** Teams often keep one text under both names, and then Claude misses nothing. */
function isSaidElsewhere(file: TextFile, texts: readonly TextFile[]): boolean {
  const said = new Set(
    texts
      .filter((each) => !isSkill(each))
      .filter(
        ({ status, layer, nestedIn }) =>
          status !== 'skipped' && layer !== 'auto' && (!nestedIn || nestedIn === file.nestedIn),
      )
      .flatMap(linesIn),
  );
  const lines = linesIn(file);
  return lines.filter((line) => said.has(line)).length >= lines.length * NEARLY_ALL;
}

export const agentsMdShadowed: Rule<Data> = {
  level: 'warning',
  offers: [],

  find: ({ texts }) =>
    texts.flatMap((file) => {
      const { reason, values, content } = file;
      // A skill that is copied into a repository brings its own `AGENTS.md`, which was never meant as project memory.
      if (reason !== 'agents-shadowed' || /[\\/]\.\w+[\\/]skills[\\/]/.test(file.path)) return [];
      if (isSaidElsewhere(file, texts)) return [];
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
