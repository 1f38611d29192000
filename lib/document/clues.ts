// Works out from a pattern which short pieces of text, its clues, give a match away: every match holds one of them.
import { type AST, RegExpParser } from '@eslint-community/regexpp';

/** Stands at a text's ends, and on both sides of each character that `\w` does not match. */
export const EDGE = '\u0001';
/** Stands for a part of a match about which nothing is known. */
export const GAP = '\u0002';
const EDGES = new RegExp(`${EDGE}{2,}`, 'g');

const MAX_SPELLINGS = 1000;
const MAX_CLASS_SIZE = 40;
const MAX_CLUE_LENGTH = 8;

/** A character as clues have it. Letter case and the kind of white space make no difference. */
export function spell(code: number): string {
  const letter = String.fromCharCode(code);
  if (/\w/.test(letter)) return letter.toUpperCase();
  return EDGE + (/\s/.test(letter) || code <= GAP.charCodeAt(0) ? ' ' : letter.toUpperCase()) + EDGE;
}

const holdsWord = (node: AST.Node): boolean =>
  node.raw === String.raw`\w` || (node.type === 'CharacterClass' && !node.negate && node.elements.some(holdsWord));

/** `^`, `$`, `\b`, `(?!\w)` and the like pass only at an edge. */
function spellingsOfAssertion(node: AST.Assertion): string[] {
  if (!('alternatives' in node)) return [node.raw === String.raw`\B` ? '' : EDGE];
  if (node.raw === '(?!)') return [];
  const forbidsWord =
    node.negate && node.alternatives.some(({ elements }) => elements.length === 1 && elements.every(holdsWord));
  return [forbidsWord ? EDGE : ''];
}

/** Where there would be too many, the side with fewer spellings is left unknown. */
function joined(heads: string[], tails: string[]): string[] {
  if (heads.length > 1 && tails.length > 1 && heads.length * tails.length > MAX_SPELLINGS)
    return heads.length < tails.length ? joined([GAP], tails) : joined(heads, [GAP]);
  return heads.flatMap((head) => tails.map((tail) => head + tail));
}

/** Each match of a node is like one of these. */
function spellingsOf(node: AST.Node): string[] {
  switch (node.type) {
    case 'Pattern':
    case 'Group':
    case 'CapturingGroup':
      return node.alternatives.flatMap(spellingsOf);
    case 'Alternative':
      return node.elements.map(spellingsOf).reduce(joined, ['']);
    case 'Character':
      return [spell(node.value)];
    case 'CharacterClassRange': {
      const length = node.max.value - node.min.value + 1;
      return length > MAX_CLASS_SIZE / 4 ? [GAP] : Array.from({ length }, (_, at) => spell(node.min.value + at));
    }
    case 'CharacterClass': {
      const members = node.elements.flatMap(spellingsOf);
      return node.negate || members.length > MAX_CLASS_SIZE || members.includes(GAP) ? [GAP] : members;
    }
    case 'Quantifier': {
      if (node.min === 0 && node.max > 1) return [GAP];
      const once = spellingsOf(node.element);
      return node.max > 1 ? joined(once, [GAP]) : node.min === 0 ? ['', ...once] : once;
    }
    case 'Assertion':
      return spellingsOfAssertion(node);
    default:
      return [GAP];
  }
}

/** About how rare a piece of text is. */
const weightOf = (piece: string): number => piece.replaceAll(' ', '').length;

/** Undefined for a pattern that can match without any. */
export function cluesOf({ source, flags }: RegExp): string[] | undefined {
  // These flags change what a character is, and which letters are the same.
  if (/[uv]/.test(flags)) return undefined;
  const clues = spellingsOf(new RegExpParser().parsePattern(source)).map((spelling) =>
    spelling
      .replace(EDGES, EDGE)
      .split(GAP)
      .reduce((a, b) => (weightOf(b) > weightOf(a) ? b : a))
      .slice(0, MAX_CLUE_LENGTH),
  );
  return clues.some((clue) => clue === '' || clue === EDGE) ? undefined : [...new Set(clues)];
}
