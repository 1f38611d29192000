import fs from 'node:fs';
import path from 'node:path';
import type { Layout, Scratch } from './layout';
import { MEMORY } from './layout';
export const note = (name: string, body = `The facts about ${name}.`, fields = 'type: project') =>
  `---\nname: ${name}\ndescription: about ${name}\n${fields}\n---\n\n${body}\n`;

export const lines = (count: number, line: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => `${line(at)}\n`).join('');

/** Files in the default project's memory folder. */
export const memory = (files: NonNullable<Layout['files']>) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${MEMORY}/${name}`, text]));

/** Notes with the given bodies, and an index that links them all. */
export const linked = (bodies: Record<string, string>) =>
  memory({
    'MEMORY.md': Object.keys(bodies)
      .map((name) => `- [${name}](${name}.md) — about ${name}\n`)
      .join(''),
    ...Object.fromEntries(Object.entries(bodies).map(([name, body]) => [`${name}.md`, note(name, body)])),
  });

/** An index whose work log pushes the link to `rule.md` past the cut. */
export const OVERGROWN = memory({
  'MEMORY.md': `- [early](early.md) — first\n\n## Log\n${lines(220, (at) => `- 2026-01-02: finished task ${at}`)}\n## Rules\n- [rule](rule.md) — never force-push\n`,
  'early.md': note('early'),
  'rule.md': note('rule', 'Never force-push.', 'type: feedback'),
});

/** Every file and link of a layout but Memoscope's own, with its mode and bytes. */
export function bytesIn({ root }: Pick<Scratch, 'root'>) {
  const names = fs
    .readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => !/^data\b|\.git\//.test(name));
  return Object.fromEntries(
    names.flatMap((name) => {
      const file = path.join(root, name);
      const stats = fs.lstatSync(file);
      if (stats.isDirectory()) return [];
      return [
        [name, stats.isSymbolicLink() ? fs.readlinkSync(file) : `${stats.mode} ${fs.readFileSync(file, 'latin1')}`],
      ];
    }),
  );
}

/** Whether any file in the data folder holds a text. */
export const dataHolds = ({ dataDir }: Pick<Scratch, 'dataDir'>, text: string) =>
  fs
    .readdirSync(dataDir, { recursive: true, encoding: 'utf8' })
    .map((name) => path.join(dataDir, name))
    .some((file) => fs.statSync(file).isFile() && fs.readFileSync(file, 'utf8').includes(text));
