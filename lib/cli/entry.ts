// `memoscope hook` runs before and after Claude's every step, so it is answered here, before the rest is loaded.

import { createRequire } from 'node:module';
import type * as hooks from '../hooks/main';

const load = createRequire(import.meta.url);
const args = process.argv.slice(2);
const wasHook = args.includes('hook') && (await (load('./hook.cjs') as typeof hooks).runHook(args));
if (!wasHook) await import('./main');
