import fs from 'node:fs';
import path from 'node:path';
import { slugOf } from '../lib/loader/slug';

const TYPES = ['project', 'project', 'feedback', 'feedback', 'reference', 'user'];
const DAY = 86_400_000;

export type Shape = [projects: number, memoriesEach: number, sourceFiles: number];

export const storeOf = (home: string, project: string): string =>
  path.join(home, '.claude/projects', slugOf(project, process.platform));

function write(file: string, text: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}

/** Writes a seeded home folder, with its projects in `work/p0`, `work/p1` and so on. The first has the source files. */
export function makeHome(home: string, [projects, memories, sourceFiles]: Shape): void {
  let seed = 7;
  const below = (bound: number): number => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  const joined = (length: number, make: () => string | undefined, by = ''): string =>
    Array.from({ length }, make).join(by);
  const latin = (): string => joined(2 + below(3), () => 'bcdfglmnprst'.charAt(below(12)) + 'aeiou'.charAt(below(5)));
  const hangul = (): string => joined(2 + below(2), () => String.fromCharCode(0xac00 + 28 * below(399)));
  const vocabulary = Array.from({ length: 8000 }, (_, at) => (at % 4 === 3 ? hangul() : latin()));
  // Word ranks are log-uniform, which gives the few-common, many-rare spread of real text.
  const words = (count: number): string =>
    joined(count, () => vocabulary[Math.floor(8000 ** (below(1e6) / 1e6)) - 1], ' ');

  const memory = (number: number, type: string | undefined, modified: Date): string => {
    const facts = [
      `${words(6)} on 2026-0${1 + below(9)}-1${below(10)}`,
      `${words(6)} $${below(9000)} (${below(100)}%)`,
      `${words(4)} \`src/d${below(3)}/e0/f${below(12)}.ts\``,
      `${words(5)} [[note-${below(memories)}]]`,
    ].filter(() => below(3) === 0);
    const body = [...Array.from({ length: 6 + below(12) }, () => `- ${words(12)}`), ...facts].join('\n');
    const front = `name: note-${number}\ndescription: ${words(10)}\nmetadata:\n  type: ${type}\n  modified: ${modified.toISOString()}`;
    return `---\n${front}\n---\n\n${body}\n\n**Why:** ${words(14)}\n**How to apply:** ${words(14)}\n`;
  };

  write(path.join(home, '.claude/CLAUDE.md'), `# Mine\n- ${words(12)}\n`);
  const known: Record<string, object> = {};
  for (let p = 0; p < projects; p++) {
    const project = path.join(home, 'work', `p${p}`);
    const store = storeOf(home, project);
    known[project] = { hasTrustDialogAccepted: true };
    write(path.join(project, 'CLAUDE.md'), `# p${p}\n${joined(40, () => `- ${words(10)}\n`)}`);
    write(path.join(project, '.claude/rules/source.md'), `---\npaths: ["src/**/*.ts"]\n---\n- ${words(10)}\n`);
    write(path.join(project, 'src/d0/e0/f0.ts'), '');
    write(path.join(store, 'start.jsonl'), `${JSON.stringify({ type: 'user', cwd: project })}\n`);
    const index: string[] = [];
    for (let m = 0; m < memories; m++) {
      const type = TYPES[below(TYPES.length)];
      const file = `${type}_note_${m}.md`;
      write(path.join(store, 'memory', file), memory(m, type, new Date(Date.UTC(2026, 11, 1) - below(300) * DAY)));
      if (below(40)) index.push(`- [${words(3)}](${file}) — ${words(7)}\n`);
    }
    write(path.join(store, 'memory/MEMORY.md'), index.join(''));
  }
  write(path.join(home, '.claude.json'), JSON.stringify({ projects: known }));
  for (let f = 0; f < sourceFiles; f++) {
    const folder = `d${Math.floor(f / 1000)}/e${Math.floor(f / 10) % 100}`;
    write(path.join(home, 'work/p0/src', folder, `f${f % 10}.ts`), '');
    if (f % 2) write(path.join(home, 'work/p0/node_modules', folder, `f${f % 10}.js`), '');
    if (f % 5000 === 0) write(path.join(home, 'work/p0/src', folder, 'CLAUDE.md'), `- ${words(10)}\n`);
  }
}
