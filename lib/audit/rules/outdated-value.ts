import { groupBy } from '../../base/group-by';
import { isRemark, isStatedAsTrue } from '../../document/claims/value-stance';
import { type StatedValue, statedValuesOf, valueKey } from '../../document/claims/values';
import { withoutCount } from '../../document/edit/drop-count';
import { applyEditsKeepingYaml } from '../../document/edit/frontmatter-texts';
import { withNewValue, wouldContradict } from '../../document/edit/new-value';
import type { TextEdit } from '../../document/edit/text-edits';
import type { ValueProof } from '../../evidence/references/types';
import type { Message } from '../../i18n/message';
import { aboutClaim } from '../places';
import { type ProvenValue, provenValues } from '../references/proven';
import type { Repair } from '../repair';
import type { Rule } from '../rule';
import { isMadeUp } from '../scope';

interface Data extends Pick<ValueProof, 'kind' | 'key' | 'evidence' | 'isRough'> {
  /** Each place that states the value, by its `valueKey`, with what the repair writes there. */
  places: { key: string; replacement?: string }[];
}

/** What was counted, where the messages have a word for it. */
const PLAIN_COUNTS: [word: string, counted: RegExp][] = [
  ['folders', /^\*\/$/],
  ['entries', /^\*$/],
  ['files', /^\*\*$/],
  ['testFiles', /^(?:\*\* test|test files)$/],
  ['tests', /^(?:it|test|(?:async )?def test)$/],
  ['routes', / route endpoint$/],
];

function messageOf({ kind, key, evidence, counted = '', isFromStart, isRough }: ValueProof): Message {
  const { was, now, path, commit, date } = evidence;
  const values = {
    key,
    was,
    now,
    path,
    counted: PLAIN_COUNTS.find(([, pattern]) => pattern.test(counted))?.[0] ?? counted,
    commit: commit?.slice(0, 7) ?? 'none',
    date: date.slice(0, 10),
    early: String(!!isFromStart),
    rough: String(!!isRough),
  };
  return { id: `rules.outdated-value.${counted === 'highest' ? counted : kind}`, values };
}

const placeOf = ({ value, proof: { replacement } }: ProvenValue): Data['places'][number] => ({
  key: valueKey(value),
  replacement: replacement && wouldContradict(value, replacement) ? undefined : replacement,
});

function editPlaces(
  { file: { content }, findings, tools }: Repair<Data>,
  edit: (value: StatedValue, replacement?: string) => TextEdit | undefined,
): void {
  if (!content) return;
  const places = new Map(findings.flatMap(({ data }) => data.places.map((place) => [place.key, place])));
  tools.edit((text) => {
    // Another rule's repair in the same plan may have changed the text already.
    const present = { ...content, text };
    const edits = statedValuesOf(present).flatMap((value) => {
      const place = places.get(valueKey(value));
      return (place && isStatedAsTrue(present, value) && edit(value, place.replacement)) || [];
    });
    return applyEditsKeepingYaml(text, edits);
  });
}

export const outdatedValue: Rule<Data> = {
  level: 'warning',
  offers: ({ kind, places }) =>
    kind === 'count' && places.length > 0 ? ['drop', 'edit', 'correct'] : ['edit', 'correct'],

  find: (facts) =>
    facts.texts.flatMap((file) => {
      const isHint = ({ value, proof }: ProvenValue): boolean =>
        isMadeUp(facts, file) ||
        (proof.kind === 'version' && !proof.isKeptUp && isRemark(value, file.layer === 'auto'));
      const alike = groupBy(provenValues(facts, file), (each) => {
        const { kind, evidence } = each.proof;
        return [kind, evidence.path, evidence.line, evidence.was, evidence.now, isHint(each)].join();
      });
      return [...alike.values()].map((all) => {
        const [{ value, proof }] = all;
        const { kind, key, evidence, isRough } = proof;
        const values = all.map((each) => each.value);
        const isSure = !isHint(all[0]);
        return {
          ...aboutClaim(file, values, value.before.slice(-20)),
          key: `${kind} ${key} ${evidence.was}`,
          level: isSure ? undefined : 'note',
          message: messageOf(proof),
          data: { kind, key, evidence, isRough, places: isSure ? all.map(placeOf) : [] },
        };
      });
    }),

  canRepair: ({ places, isRough }) => !isRough && places.some(({ replacement }) => replacement !== undefined),
  repair: (repair) => editPlaces(repair, (value, text) => (text ? withNewValue(value, text) : undefined)),
  drop: (repair) => editPlaces(repair, withoutCount),
};
