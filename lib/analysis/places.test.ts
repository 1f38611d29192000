import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Placer, withQuotes } from './places';

const placed = (text, fact) => new Placer(text).withPlaces(JSON.stringify(fact));

test('a string becomes its place, and one that was put together becomes those of its parts', () => {
  const fact = { kind: 'path', written: '배포.MD', within: 'src/app', subject: 'app tabs', none: '' };
  expect(placed('src\n  app\nUse Tabs in 배포.MD', fact)?.replaceAll('\f', '|')).toBe(
    '{"kind":"path","written":|22+5|,"within":|0-3/6-3|,"subject":|6-3 14-4|,"none":||}',
  );
});

test('a fact with a string that the text does not hold is not placed', () => {
  expect(placed('Use tabs.', { written: 'tabs', subject: 'spaces' })).toBeUndefined();
});

test('a text is searched only so often', () => {
  const words = Array.from({ length: 2000 }, (_, at) => `w${at}.`);
  const toAndFro = words.map((_, at) => words.at(at % 2 ? at / 2 : -at / 2 - 1));
  expect(placed(words.join(' '), words)).toBeDefined();
  expect(placed(words.join(' '), toAndFro)).toBeUndefined();
});

test('strings that are put together from one line each are placed, however many lines there are', () => {
  const lines = Array.from({ length: 5000 }, (_, at) => `- Use tool${at} before job${at}.\n`);
  const subjects = lines.map((_, at) => `job${at} tool${at}`);
  expect(JSON.parse(withQuotes(placed(lines.join(''), subjects), lines.join('')))).toEqual(subjects);
});

test('whatever is placed comes back the same, and holds none of the text’s letters', () => {
  const unit = fc.constantFrom(...'aZİß가😀"\\\f\n\t /:,+-1');
  const pieces = fc.array(fc.tuple(fc.nat(30), fc.nat(12), fc.boolean()), { minLength: 1, maxLength: 3 });
  let count = 0;
  const property = fc.property(fc.string({ unit, maxLength: 40, size: 'max' }), fc.array(pieces), (text, strings) => {
    const cut = ([at, length, isLower]) => (isLower ? text.toLowerCase() : text).slice(at, at + length);
    const fact = strings.map((parts, _) => (parts.length > 2 ? parts.map(cut) : { _: parts.map(cut).join(' ') }));
    const json = placed(text, fact);
    if (json === undefined) return;
    count += 1;
    expect(json).not.toMatch(/[\p{L}\\😀]/u);
    expect(JSON.parse(withQuotes(json, text))).toEqual(fact);
  });
  fc.assert(property, { seed: 20, numRuns: 1000 });
  expect(count).toBeGreaterThan(500);
});
