import { prohibitionsOf } from './directives';
import { dueDatesOf } from './due-dates';
import { mentionsOf } from './mentions';
import { pricesOf } from './prices';
import { statesOf } from './states';

/** The readers that the rules run on every file. They are slow enough to be run ahead of the rules. */
export const CLAIM_READERS = [mentionsOf, dueDatesOf, pricesOf, statesOf, prohibitionsOf];
