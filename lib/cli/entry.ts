// `memoscope hook` runs before and after Claude's every step, so it is answered here, before the rest is loaded.

import { runHook } from '../hooks/run-hook';
import { loadMain } from './load-main';

const args = process.argv.slice(2);
void (args.includes('hook') ? runHook(args) : Promise.resolve(false)).then((wasHook) => wasHook || loadMain());
