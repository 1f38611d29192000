import { fromMarkdown } from 'mdast-util-from-markdown';

/** The parser is slow on a long line of marks, and no list has room for more. */
const MAX_LENGTH = 300;

interface Part {
  type: string;
  value?: string;
  alt?: string | null;
  children?: Part[];
}

const wordsIn = ({ value, alt, children = [] }: Part): string => value ?? alt ?? children.map(wordsIn).join('');

/** A heading's words as they read, without the marks of code, emphasis and links. */
export function plainHeading(title: string): string {
  const words = wordsIn(fromMarkdown(`# ${title.slice(0, MAX_LENGTH)}`));
  return title.length > MAX_LENGTH ? `${words}…` : words;
}
