// What the readers make of a text, for the lexicons' tests.
import { prohibitionsOf, wishesOf } from '../../lib/document/claims/directives';
import { dueDatesOf } from '../../lib/document/claims/due-dates';
import { mentionsOf } from '../../lib/document/claims/mentions';
import { passingStatesOf } from '../../lib/document/claims/passing-state';
import { pricesOf } from '../../lib/document/claims/prices';
import { saysGone } from '../../lib/document/claims/stance';
import { statesOf } from '../../lib/document/claims/states';
import { secretValues } from '../../lib/document/secrets';
import { wordingFor } from '../../lib/document/wording';

/** The text counts as written on Monday, 2 March 2026. */
export function reading(text: string) {
  const content = { text, hash: '', size: 0, mtimeMs: new Date(2026, 2, 2, 12).getTime(), encoding: 'utf-8' as const };
  return {
    plans: dueDatesOf(content).map(({ day }) => day),
    states: passingStatesOf(content).map(({ kind }) => kind),
    gone: mentionsOf(content).flatMap((mention) => (saysGone(content, mention) ? mention.written : [])),
    wanted: wishesOf(content).map(({ subject }) => subject),
    forbidden: prohibitionsOf(content).map(({ subject }) => subject),
    services: statesOf(content).map(({ state }) => state),
    prices: pricesOf(content).map(({ written }) => written),
    secrets: secretValues(text),
    logTitle: wordingFor(text).logTitle,
  };
}
