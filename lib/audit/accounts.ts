import { EVERY_LANGUAGE } from '../document/lexicon/language';
import { fieldsOf } from '../document/parse';
import type { MemoryFile } from '../projects/survey';

/** Whether a note is named as a log or a retrospective. What it recounts stays true of its time. */
export function recounts({ role, name = '', content }: MemoryFile): boolean {
  if (role !== 'topic' || !content) return false;
  const { name: title = '', type } = fieldsOf(content);
  // "How to write the changelog" is an instruction.
  if (type === 'feedback' || type === 'user') return false;
  return [name.replace(/\.md$/i, ''), title].some((each) =>
    EVERY_LANGUAGE.has('accountTitles', each.normalize('NFC').replace(/[_/-]/g, ' ')),
  );
}
