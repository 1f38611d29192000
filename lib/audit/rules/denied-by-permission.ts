import type { Reason } from '../../loader/types';
import { startOf } from '../places';
import type { Rule } from '../rule';

/** The permission rule as written, with the scope, file and line of the settings that hold it. */
interface Data {
  rule: string;
  scope: string;
  settings: string;
  settingsLine: number;
}

const REASONS: Reason[] = ['denied', 'outside-blocked', 'memory-blocked'];

export const deniedByPermission: Rule<Data> = {
  level: 'warning',
  offers: ['open-setting'],

  find: ({ files }) =>
    files.flatMap((file) => {
      const { reason, values = {}, role } = file;
      if (!REASONS.includes(reason) || role === 'topic') return [];
      const [rule, settings, line] = [String(values.rule), String(values.source), Number(values.line)];
      return {
        ...startOf(file),
        key: rule,
        cause: `${settings}\0${rule}`,
        message: { id: `reason.${reason}`, values },
        data: { rule, scope: String(values.scope), settings, settingsLine: line },
      };
    }),
};
