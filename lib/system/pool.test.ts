import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Pool } from './pool';

const DOUBLE = { name: 'double', run: (number) => `here ${number * 2}` };

const poolThat = (body, options = {}) =>
  new Pool(
    new URL(
      `data:text/javascript,import { parentPort, threadId } from 'node:worker_threads';
      parentPort.on('message', ({ id, input }) => { const give = (output) => parentPort.postMessage({ id, output }); ${body} });`,
    ),
    { size: 1, patienceMs: 0, ...options },
  );

test('each task gets its own answer', async () => {
  const pool = poolThat("setTimeout(() => give('there ' + input * 2), 30 - input * 10)");
  const answers = Promise.all([1, 2, 3].map((number) => pool.run(DOUBLE, number)));
  expect(pool.isBusy).toBe(true);
  expect(await answers).toEqual(['there 2', 'there 4', 'there 6']);
  expect(pool.isBusy).toBe(false);
});

test.each([
  [0, 2],
  [60_000, 1],
])('with a patience of %i ms, work is shared among %i threads', async (patienceMs, count) => {
  const pool = poolThat('setTimeout(() => give(threadId), 50)', { size: 2, patienceMs });
  const first = pool.run(DOUBLE, 1);
  await setTimeout(5);
  expect(new Set(await Promise.all([first, pool.run(DOUBLE, 2), pool.run(DOUBLE, 3)])).size).toBe(count);
});

test.each(['throw new Error()', 'process.exit()'])(
  'after %s the task is done here, and the next on a new thread',
  async (end) => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
    onTestFinished(() => logged.mockRestore());
    const pool = poolThat(`if (input === 1) ${end}; give('there')`);
    expect([await pool.run(DOUBLE, 1), await pool.run(DOUBLE, 2)]).toEqual(['here 2', 'there']);
    expect(logged).toHaveBeenCalledOnce();
    expect(pool.isBusy).toBe(false);
  },
);

test('threads that were prepared take the work, and no more start than the pool may have', async () => {
  const started = vi.fn();
  process.on('worker', started);
  onTestFinished(() => void process.off('worker', started));
  const pool = poolThat("give('there')", { size: 2 });
  pool.prepare(5);
  await setTimeout(0);
  expect(started).toHaveBeenCalledTimes(2);
  expect(await pool.run(DOUBLE, 1)).toBe('there');
  expect(started).toHaveBeenCalledTimes(2);
});

test('only idle threads are ended, and later work starts a new one', async () => {
  const pool = poolThat('setTimeout(() => give(threadId), 20)');
  const running = pool.run(DOUBLE, 1);
  pool.endIdle();
  const first = await running;
  expect(await pool.run(DOUBLE, 2)).toBe(first);
  pool.endIdle();
  expect(await pool.run(DOUBLE, 3)).toBeGreaterThan(first);
});

test('long tasks share one thread, and short ones never wait behind them', async () => {
  const pool = poolThat('setTimeout(() => give(threadId), 20)', { size: 2, patienceMs: 60_000 });
  const [long, short, longer, shorter] = await Promise.all(
    [1e6, 10, 2e6, 5].map((length) => pool.run(DOUBLE, 1, length)),
  );
  expect([longer, shorter]).toEqual([long, short]);
  expect(short).not.toBe(long);
});

test.each([
  ['stays', 1e6, true],
  ['that has grown gives way to a fresh one', 1e9, false],
])('the last idle thread %s', async (_, heapBytes, isSame) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const pool = poolThat(`parentPort.postMessage({ id, output: threadId, heapBytes: ${heapBytes} })`);
  const first = await pool.run(DOUBLE, 1);
  vi.runAllTimers();
  expect((await pool.run(DOUBLE, 2)) === first).toBe(isSame);
});
