import { prohibitionsOf } from './directives';
import { mentionsOf } from './mentions';
import { plansOf } from './plans';
import { pricesOf } from './prices';
import { statesOf } from './states';

/** The readers that the rules run on every file. They are slow enough to be run ahead of the rules. */
export const CLAIM_READERS = [mentionsOf, plansOf, pricesOf, statesOf, prohibitionsOf];
