import fs from 'node:fs';
import { describe, test } from 'vitest';
import { runCli, scratchRoot } from '../support/cli';
import { expand, layOut } from '../support/layout';

const folder = new URL('cases/', import.meta.url);

/** Line ends, outer white space and a link's name for a file make no difference to Claude. */
function comparable(files, { anyFileOrder, anyLineOrder }) {
  const rows = files.map(({ path, text, truncated = false }) => {
    const lines = text.replaceAll('\r\n', '\n').trim().split('\n');
    return {
      path: fs.existsSync(path) ? fs.realpathSync(path) : path,
      truncated,
      text: (anyLineOrder ? lines.sort() : lines).join('\n'),
    };
  });
  return anyFileOrder ? rows.sort((a, b) => a.path.localeCompare(b.path)) : rows;
}

describe.each(fs.readdirSync(folder))('%s', (file) => {
  for (const recorded of JSON.parse(fs.readFileSync(new URL(file, folder), 'utf8')).cases) {
    test.concurrent(recorded.name, async ({ expect, onTestFinished }) => {
      const root = scratchRoot();
      onTestFinished(() => fs.rmSync(root, { recursive: true }));
      const place = layOut(recorded, root);
      const { stdout, stderr } = await runCli(place, [
        'resolve',
        '--json',
        ...(place.touch ? ['--touch', place.touch] : []),
      ]);
      expect(stderr).toBe('');
      const answer = JSON.parse(stdout);
      for (const [moment, files] of Object.entries(recorded.expected)) {
        const leeway = { ...recorded, anyFileOrder: recorded.anyFileOrder || moment === 'onTouch' };
        const expected = files.map((each) => ({
          ...each,
          path: expand(each.path, root),
          text: expand(each.text, root),
        }));
        expect(comparable(answer[moment], leeway)).toEqual(comparable(expected, leeway));
      }
    });
  }
});
