/** Lines of a transcript, in the shapes that Claude Code writes. */
export const STORE = 'home/.claude/projects/{slug}-app';

const common = (day: number) => ({
  cwd: '{root}/app',
  version: '2.1.358',
  timestamp: new Date(dayOf(day)).toISOString(),
});
const line = (record) => `${JSON.stringify(record)}\n`;

export const dayOf = (day: number) => Date.UTC(2026, 0, day, 12);

export const said = (day: number, content: unknown, more = {}) =>
  line({ type: 'user', message: { role: 'user', content }, ...common(day), ...more });

export const called = (day: number, name: string, file_path: string, { id = 'toolu_1', input = {}, ...more } = {}) =>
  line({
    message: { content: [{ type: 'tool_use', id, name, input: { ...input, file_path } }] },
    type: 'assistant',
    ...common(day),
    ...more,
  });

export const failed = (day: number, id: string) =>
  said(day, [{ type: 'tool_result', is_error: true, tool_use_id: id }]);

export const received = (day: number, files: Record<string, string>, more = {}) =>
  line({
    type: 'attachment',
    attachment: {
      type: 'instructions',
      files: Object.entries(files).map(([path, content]) => ({ path, content })),
      ...more,
    },
    ...common(day),
  });
