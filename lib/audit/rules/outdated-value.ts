import { groupBy } from '../../base/group-by';
import { isRemark } from '../../document/claims/value-stance';
import { valueKey } from '../../document/claims/values';
import { lineOf } from '../../document/parse';
import type { ValueProof } from '../../evidence/references/types';
import type { Message } from '../../i18n/message';
import { locationAt } from '../quote';
import { type ProvenValue, provenValues } from '../references/proven-claims';
import type { Rule } from '../rule';

interface Data extends Pick<ValueProof, 'kind' | 'key' | 'evidence' | 'isRough'> {
  /** Each place that states the value, by its `valueKey`, with what the repair writes there. */
  places: { key: string; replacement?: string }[];
}

function messageOf({ kind, key, evidence, counted = '', isFromStart, isRough }: ValueProof): Message {
  const { was, now, path, commit, date } = evidence;
  const values = { key, was, now, path, counted, commit: commit?.slice(0, 7) ?? 'none', date: date.slice(0, 10) };
  return {
    id: `rules.outdated-value.${isRough ? 'rough' : kind}`,
    values: { ...values, early: String(!!isFromStart) },
  };
}

export const outdatedValue: Rule<Data> = {
  level: 'warning',
  offers: ['edit', 'correct'],

  find: (facts) =>
    facts.texts.flatMap((file) => {
      const isHint = ({ value, proof }: ProvenValue): boolean =>
        proof.kind === 'version' && isRemark(value, file.layer === 'auto');
      const alike = groupBy(provenValues(facts, file), (each) => {
        const { kind, evidence } = each.proof;
        return [kind, evidence.path, evidence.line, evidence.was, evidence.now, isHint(each)].join();
      });
      return [...alike.values()].map((all) => {
        const [{ value, proof }] = all;
        const { kind, key, evidence, isRough } = proof;
        const otherLines = [...new Set(all.map((each) => each.value.line))].slice(1);
        return {
          ...locationAt(file, value.line, value.before.slice(-20) + value.written),
          related: otherLines.map((other) => locationAt(file, other, value.written)),
          key: `${kind} ${key} ${evidence.was}`,
          about: lineOf(file.content, value.line),
          level: isHint(all[0]) ? 'note' : undefined,
          message: messageOf(proof),
          data: {
            kind,
            key,
            evidence,
            isRough,
            places: isHint(all[0])
              ? []
              : all.map((each) => ({ key: valueKey(each.value), replacement: each.proof.replacement })),
          },
        };
      });
    }),
};
