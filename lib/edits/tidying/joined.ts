// The words that a step writes: its notes' own, or its `text`. Links in them are as seen from the step's first note.

import { groupBy } from '../../base/group-by';
import { perObject } from '../../base/per-object';
import { Refusal } from '../../base/refusal';
import { inSlices } from '../../base/slices';
import { endsInBlock, headingLine, withHeadingsAt } from '../../document/edit/headings';
import { plainText, removeLines } from '../../document/edit/text-edits';
import { MemoryDocument } from '../../document/model';
import { compareWording } from '../../document/rewording';
import { lettersOf } from '../../document/same-statement';
import type { MemoryFolder, Topic } from '../../projects/memory-folder';
import type { Environment } from '../../store/environment';
import { entriesOf, type NoteEntry } from '../steps/entries';
import { rebased } from '../steps/relink';
import type { OpenStep } from './open-steps';
import { type Section, sectionOf } from './section';
import type { Target } from './targets';

/** A step with the words of its notes, in their order, and their entries. */
export interface Join extends OpenStep {
  target: Target;
  sections: Section[];
  entries: NoteEntry[];
}

/** Accepted steps are planned again with each decision. */
const sectionsOf = perObject<Topic, Map<string, Section>>(() => new Map());

/** Reads the notes of those of a folder's steps that write something. */
export async function joinsOf(environment: Environment, folder: MemoryFolder, steps: OpenStep[]): Promise<Join[]> {
  const { disk } = environment;
  const joined = steps.flatMap(({ notes, target }) => (target ? notes : []));
  const entries = groupBy(entriesOf(environment, folder, joined), ({ name }) => name);
  const joins: Join[] = [];
  await inSlices(steps, (step) => {
    const { notes, target } = step;
    if (!target) return;
    const base = disk.path.dirname(notes[0].path);
    const sections = notes.map((note) => {
      const [own, said] = [disk.path.dirname(note.path), entries.get(note.name) ?? []];
      const [known, key] = [sectionsOf(note), JSON.stringify([base, said])];
      const text = plainText(note.content?.text ?? '');
      const section =
        known.get(key) ?? sectionOf(own === base ? text : rebased(disk, text, own, base), note.name, said);
      known.set(key, section);
      return section;
    });
    joins.push({ ...step, target, sections, entries: notes.flatMap(({ name }) => entries.get(name) ?? []) });
  });
  return joins;
}

/** A step's `text` as it is, or else its sections under headings of the first level, or as one list item each. */
export function joinedText({ notes, text, form, sections }: Join): string {
  if (text !== undefined) return plainText(text).trimEnd();
  const alike = groupBy(sections, ({ title, body, line }) => (form === 'line' ? line : body || title));
  const blocks = [...alike.values()].map((same) => {
    const [{ body, line }] = same;
    if (form === 'line') return `- ${line}`;
    // One text may be said of several things, which only the titles name.
    const title = [...new Set(same.map((each) => each.title))].join('; ');
    if (endsInBlock(body))
      throw new Refusal(409, 'refused.openBlock', { path: notes[sections.indexOf(same[0])]?.path ?? '' });
    return `${headingLine(1, title)}\n\n${withHeadingsAt(body, 2)}`.trimEnd();
  });
  return blocks.join(form === 'line' ? '\n' : '\n\n');
}

/** What a step's text drops of its notes, and what it adds. Without `text`, only the one-line form drops anything. */
export function wordingOf(step: Join) {
  const { sections } = step;
  if (step.text === undefined && step.form !== 'line') return { dropped: [], added: [] };
  const written = joinedText(step);
  const document = new MemoryDocument(written);
  // A title that stays must not pass for a wording of the sentence under it.
  const kept = document.sections.filter(({ title }) => sections.some((each) => each.title === title));
  const own = sections.map(({ title, body }) =>
    kept.some((each) => each.title === title) ? body : `${headingLine(1, title)}\n\n${body}`,
  );
  const keptLines = kept.map(({ line }) => line);
  const { dropped, added } = compareWording(own, [removeLines(written, keptLines)]);
  // A description is no part of a note's text, but it is the note's own words too.
  const described = lettersOf(sections.map(({ description }) => description).join());
  const { description = '' } = document.fields;
  const inHead = compareWording([...own, ...sections.map((each) => each.description ?? '')], [description]).added;
  const unheard = [...inHead, ...added].filter(({ text }) => !described.includes(lettersOf(text)));
  return {
    dropped: dropped.map(({ source, text, facts }) => ({ note: step.notes[source]?.path ?? '', text, facts })),
    added: unheard.map(({ text, facts }) => ({ text, facts })),
  };
}
