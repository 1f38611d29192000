import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
type Signal = (typeof SIGNALS)[number];

/** Time to print or send the result of the work that a signal waited for. */
const GRACE_MS = 200;

let running = 0;
let received: Signal | undefined;
let alwaysListens = false;

function exitIfAsked(): void {
  if (received && running === 0) process.exit(alwaysListens ? 0 : 128 + constants.signals[received]);
}

function onSignal(signal: Signal): void {
  received = signal;
  exitIfAsked();
}

function listen(isOn: boolean): void {
  for (const signal of SIGNALS) {
    if (process.listeners(signal).includes(onSignal as NodeJS.SignalsListener) === isOn) continue;
    process[isOn ? 'on' : 'off'](signal, onSignal);
  }
}

/** For a server, which a signal is the normal way to stop: it exits with 0, once no `uninterrupted` work runs. */
export function exitCleanlyOnSignal(): void {
  alwaysListens = true;
  listen(true);
}

/** Runs `work` to its end. Ctrl-C, `kill` and a closed terminal stop the process only afterwards. */
export async function uninterrupted<T>(work: () => Promise<T>): Promise<T> {
  running += 1;
  listen(true);
  try {
    return await work();
  } finally {
    running -= 1;
    if (received) setTimeout(exitIfAsked, GRACE_MS).unref();
    else listen(alwaysListens || running > 0);
  }
}
