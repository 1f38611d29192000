import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Cell, Memo } from './memo';

test('a change puts in doubt only the memos that depend on it', () => {
  const [a, b] = [new Cell(1), new Cell(10)];
  const [ofA, ofB] = [new Memo(() => a.get() * 2), new Memo(() => b.get() * 2)];
  const sum = new Memo(() => ofA.get() + ofB.get());
  expect(sum.get()).toBe(22);
  a.set(2);
  expect([ofA.settled(), ofB.settled(), sum.settled()]).toEqual([undefined, 20, undefined]);
  expect(sum.get()).toBe(24);
  expect(sum.settled()).toBe(24);
});

test('a result that stays the same leaves its readers alone', () => {
  const number = new Cell(1);
  const isOdd = new Memo(() => number.get() % 2 === 1);
  const describe = vi.fn(() => (isOdd.get() ? 'odd' : 'even'));
  const word = new Memo(describe);
  word.get();
  number.set(3);
  expect(word.get()).toBe('odd');
  expect(describe).toHaveBeenCalledOnce();
  number.set(4);
  expect(word.get()).toBe('even');
});

test('a computation that threw runs again', () => {
  const number = new Cell(1);
  const inverse = new Memo(() => {
    if (number.get() === 0) throw new Error('zero');
    return 1 / number.get();
  });
  const twice = new Memo(() => inverse.get() * 2);
  twice.get();
  number.set(0);
  expect(() => twice.get()).toThrow('zero');
  expect(() => twice.get()).toThrow('zero');
  number.set(2);
  expect(twice.get()).toBe(1);
});

test('memos that choose what to read always equal a plain computation', () => {
  const pick = fc.nat(50);
  const steps = fc.array(fc.tuple(fc.boolean(), pick, fc.nat(3)), { minLength: 200, maxLength: 600 });
  const property = fc.property(fc.array(fc.tuple(pick, pick, pick), { minLength: 8 }), steps, (shapes, actions) => {
    const cells = [0, 1, 2, 3].map((value) => new Cell(value));
    const cached = cells.map((cell) => () => cell.get());
    const plain = cells.map((cell) => () => cell.peek());
    for (const shape of shapes) {
      const [test, odd, even] = shape.map((at) => at % cached.length);
      const over = (nodes) => () => (nodes[test]() % 2 ? nodes[odd]() + 1 : nodes[even]());
      const memo = new Memo(over(cached));
      cached.push(() => memo.get());
      plain.push(over(plain));
    }
    for (const [isWrite, at, value] of actions) {
      if (isWrite) cells[at % cells.length].set(value);
      else expect(cached[at % cached.length]()).toBe(plain[at % plain.length]());
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
