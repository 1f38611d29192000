import { DAY_MS } from '../base/days';
import type { NoteType } from '../document/note-types';

/** A file of the demo, and how many days ago it last changed. */
interface DemoFile {
  text: string;
  age: number;
}
export type DemoFiles = Record<string, DemoFile>;

export type NoteSpec = [type: NoteType, name: string, title: string, description: string, age: number, body: string];

export function file(age: number, ...lines: string[]): DemoFile {
  return { age, text: `${lines.join('\n')}\n` };
}

/** A file that starts with a heading. */
export const titled = (age: number, title: string, ...lines: string[]): DemoFile =>
  file(age, `# ${title}`, '', ...lines);

export const withFrontmatter = (fields: readonly string[], { age, text }: DemoFile): DemoFile => ({
  age,
  text: ['---', ...fields, '---', '', text].join('\n'),
});

/** Topic files as Claude writes them. */
export function topicFiles(specs: readonly NoteSpec[], now: number): DemoFiles {
  const entries = specs.map(([type, name, , description, age, body]) => {
    const metadata = [`  type: ${type}`, `  modified: ${new Date(now - age * DAY_MS).toISOString()}`];
    const fields = [`name: ${name}`, `description: ${description}`, 'metadata:', ...metadata];
    return [`${type}_${name}.md`, withFrontmatter(fields, file(age, body))];
  });
  return Object.fromEntries(entries);
}

export function indexLines(specs: readonly NoteSpec[]): string[] {
  return specs.map(([type, name, title, description]) => `- [${title}](${type}_${name}.md) — ${description}`);
}

/** A small, healthy memory folder: every note, and an index of them. */
export function memoryFiles(specs: readonly NoteSpec[], now: number): DemoFiles {
  const age = Math.min(...specs.map((spec) => spec[4]));
  return { ...topicFiles(specs, now), 'MEMORY.md': titled(age, 'Memory', ...indexLines(specs)) };
}

export function within(folder: string, files: DemoFiles): DemoFiles {
  return Object.fromEntries(Object.entries(files).map(([name, each]) => [`${folder}/${name}`, each]));
}
