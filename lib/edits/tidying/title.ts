import { groupBy } from '../../base/group-by';
import { type Section, titleFrom } from './section';

const plain = (word: string): string => word.replaceAll('-', '').toLowerCase();

/** A file's name as a title, with its names spelled as the sections mostly spell them: `ongui.md` is "OnGUI". */
export function titleFor(name: string, sections: readonly Section[]): string {
  const text = sections.flatMap(({ title, description = '', body }) => [title, description, body]).join('\n');
  const spellings = groupBy(text.match(/[A-Za-z\d]+(?:-[A-Z][a-z]+)?/g) ?? [], plain);
  return titleFrom(name).replace(/\S+/g, (word) => {
    const kinds = groupBy(spellings.get(plain(word)) ?? [], (each) => each);
    const [[usual] = [word]] = [...kinds].sort(([, a], [, b]) => b.length - a.length);
    return /.\p{Lu}/u.test(usual) ? usual : word;
  });
}
