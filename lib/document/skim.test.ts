import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { analyse } from '../analysis/record';
import { contentOf } from '../system/disk/node-volume';
import { cluesOf, EDGE } from './clues';
import { EVERY_LANGUAGE } from './lexicon/language';
import type { List } from './lexicon/lexicon';
import { LEARN_AFTER, Skim } from './skim';

const LONG = new Skim(' '.repeat(LEARN_AFTER));
const learn = (pattern: RegExp) => LONG.mayMatch(pattern);

afterEach(() => void vi.restoreAllMocks());

describe('clues', () => {
  it.each([
    [/tabs?|spaces/, ['TAB', 'TABS', 'SPACES']],
    [/\bno\b|(?<!\w)not(?![\w-])/i, ['|NO|', '|NOT|']],
    [/\d+ ?(?:원|yen)/, ['|원|', 'YEN', '| |원|', '| |YEN']],
    [/token|(?!)/, ['TOKEN']],
    [/token|\d/, undefined],
    [/token/u, undefined],
  ])('of %s', (pattern, clues) => {
    expect(cluesOf(pattern)?.map((clue) => clue.replaceAll(EDGE, '|'))).toEqual(clues);
  });
});

describe('a skim', () => {
  it('rules a pattern out once that has been learnt, also for a text that was skimmed before', () => {
    const [first, second, skim] = [/\bport\b/, /포트/, new Skim('Import the 포트.')];
    expect(skim.mayMatch(first)).toBe(true);
    learn(first);
    expect(skim.mayMatch(first)).toBe(false);
    learn(second);
    expect(skim.mayMatch(second)).toBe(true);
  });

  it('finds on the lines with a clue all that a search of the whole text finds', () => {
    const patterns = [/\bport\b/gi, /포트 ?\d+/g, /^- tabs?$/gm, /(?<=a )key|yen(?= )/g];
    for (const pattern of patterns) new Skim('').mayMatch(pattern);
    learn(/all at once/);
    const word = fc.constantFrom(
      'port',
      'PORT',
      'import',
      '포트',
      '80',
      '- tab',
      's',
      'a',
      'key',
      'yen',
      ' ',
      '\n',
      '\r\n',
    );
    const property = fc.property(fc.array(word, { maxLength: 30, size: 'max' }), (words) => {
      const text = words.join('');
      const places = (matches) => matches.map(({ 0: match, index }) => [match, index]);
      for (const pattern of patterns)
        expect(places(new Skim(text).matchesOf(pattern))).toEqual(places([...text.matchAll(new RegExp(pattern))]));
    });
    fc.assert(property, { seed: 2, numRuns: 1000 });
  });

  it('never rules out a pattern that matches', () => {
    const letters = [...'abAB_1 -\néÉßſ키'];
    const signs = String.raw`\b \B ^ $ \w \s . [ab] [^a] [A-B] (?!\w) (?<![\w-]) (?![^\w]) (?=a) (?!\w-) (?<=\w) (?!)`;
    const { choice } = fc.letrec<{ choice: string; group: string }>((tie) => ({
      group: fc
        .tuple(tie('choice'), fc.constantFrom('', '', '?', '*', '+', '{2}'))
        .map(([inner, times]) => `(?:${inner})${times}`),
      choice: fc
        .array(
          fc.array(
            fc.oneof(
              { maxDepth: 2 },
              { arbitrary: fc.constantFrom(...letters), weight: 5 },
              { arbitrary: fc.constantFrom(...signs.split(' ')), weight: 2 },
              { arbitrary: tie('group'), weight: 1 },
            ),
            { minLength: 1, maxLength: 4 },
          ),
          { minLength: 1, maxLength: 2 },
        )
        .map((all) => all.map((parts) => parts.join('')).join('|')),
    }));
    const patterns = fc
      .sample(choice, { seed: 3, numRuns: 300 })
      .map((each, at) => new RegExp(each, at % 2 ? 'im' : ''));
    for (const pattern of patterns) new Skim('').mayMatch(pattern);
    learn(/all at once/);
    let ruledOut = 0;
    for (const text of fc.sample(fc.string({ unit: fc.constantFrom(...letters) }), { seed: 4, numRuns: 500 })) {
      const skim = new Skim(text);
      const absent = patterns.filter((pattern) => !skim.mayMatch(pattern));
      expect(
        absent.filter((pattern) => pattern.test(text)),
        JSON.stringify(text),
      ).toEqual([]);
      ruledOut += absent.length;
    }
    expect(ruledOut).toBeGreaterThan(50_000);
  });

  it('changes no fact of a text, in any language', () => {
    const lists = new Set(EVERY_LANGUAGE.lexicons.flatMap(({ words }) => Object.keys(words) as List[]));
    const spelled = (list: List) =>
      EVERY_LANGUAGE.phrases(list).flatMap((each) =>
        typeof each === 'string' ? each.replace(/\(([^|()]*)[^()]*\)/g, '$1').replace(/\[.*?\]|[!^$~*<>]/g, '') : [],
      );
    const from = (...some: List[]) => fc.constantFrom(...some.flatMap(spelled));
    const things = ['`api.service`', '$40', '15%', 'src/cart.ts', 'npm run lint', 'tabs', '2031-03-05', 'PR #12'];
    const secrets = [': Xk29!mqPz7', 'root / Xk29!mqPz7', 'sshpass -p Xk29mqPz7', `hf_${'aB3dE6gH9k'.repeat(3)}`];
    const word = fc.oneof(
      from(...lists),
      from('telltales', 'negations', 'on', 'off', 'price', 'tomorrow', 'passwordLabels', 'tokenLabels', 'loginLabels'),
      fc.constantFrom(...things, ...secrets),
    );
    const gap = fc.constantFrom(' ', ' ', ' ', '', '\u00a0', '\n- ', '\r');
    const note = fc.array(fc.tuple(word, gap), { minLength: 2, maxLength: 8 }).map((parts) => parts.flat().join(''));
    const texts = fc
      .sample(note, { seed: 5, numRuns: 600 })
      .map((text, at) => (at % 20 ? text : text.normalize('NFD')));
    // The sample changes with every word that a lexicon gains, so the rarer facts get a text of their own.
    texts.push('`api.service` is enabled.', 'Never use tabs.', `Use ${secrets[3]} here.`);
    const facts = () =>
      texts.map((text) => analyse({ kind: 'note', content: contentOf(Buffer.from(text), 1.9e12) }, 'rules'));

    const mayMatch = vi.spyOn(Skim.prototype, 'mayMatch').mockReturnValue(true);
    const finderOf = vi.spyOn(Skim.prototype, 'finderOf').mockImplementation(function (pattern, text = this.text) {
      return (from) => Object.assign(pattern, { lastIndex: from }).exec(text);
    });
    const unskimmed = facts();
    const patterns = new Set([...mayMatch.mock.calls, ...finderOf.mock.calls].map(([pattern]) => pattern));
    vi.restoreAllMocks();
    for (const pattern of patterns) new Skim('').mayMatch(pattern);
    learn(/all at once/);

    expect([...patterns].filter((pattern) => !new Skim('').mayMatch(pattern)).length).toBeGreaterThan(20);
    for (const found of ['"labelled"', '"vendor-token"', '"enabled"', '"wanted":false', '"firstDay"'])
      expect(unskimmed.join()).toContain(found);
    expect(facts()).toEqual(unskimmed);
  });
});
