import { statesOf } from '../../document/claims/states';
import { locationAt } from '../quote';
import type { Rule } from '../rule';
import { isProseForClaude } from '../scope';
import { unitState } from '../systemd';

interface Data {
  unit: string;
  claimed: 'enabled' | 'disabled';
  actual: 'enabled' | 'disabled';
}

export const serviceState: Rule<Data> = {
  level: 'warning',
  offers: ['correct', 'edit'],

  find: (facts) =>
    facts.texts.flatMap((file) =>
      statesOf(file.content).flatMap(({ subject: unit, state: claimed, line }) => {
        const actual =
          isProseForClaude(file) && /\.(?:service|timer|socket|path|mount)$/.test(unit)
            ? unitState(facts.probe, facts.machine, unit)
            : undefined;
        const data = actual && actual !== claimed && { unit, claimed, actual };
        return data ? { ...locationAt(file, line, unit), values: data, data } : [];
      }),
    ),
};
