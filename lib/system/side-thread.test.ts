import { expect, onTestFinished, test, vi } from 'vitest';
import { SideThread } from './side-thread';

const DOUBLE = { name: 'double', run: (number) => `here ${number * 2}` };

const threadThat = (body) =>
  new SideThread(
    new URL(
      `data:text/javascript,import { parentPort } from 'node:worker_threads'; parentPort.on('message', ({ input }) => { ${body} });`,
    ),
  );

test('tasks are answered in their order', async () => {
  const thread = threadThat("parentPort.postMessage('there ' + input * 2)");
  const answers = Promise.all([1, 2, 3].map((number) => thread.run(DOUBLE, number)));
  expect(thread.isBusy).toBe(true);
  expect(await answers).toEqual(['there 2', 'there 4', 'there 6']);
  expect(thread.isBusy).toBe(false);
});

test.each(['throw new Error()', 'process.exit()'])(
  'after %s the task is done here, and the next on a new thread',
  async (end) => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
    onTestFinished(() => logged.mockRestore());
    const thread = threadThat(`if (input === 1) ${end}; parentPort.postMessage('there')`);
    expect(await Promise.all([thread.run(DOUBLE, 1), thread.run(DOUBLE, 2)])).toEqual(['here 2', 'there']);
    expect(logged).toHaveBeenCalledOnce();
    expect(thread.isBusy).toBe(false);
  },
);
