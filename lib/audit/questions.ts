// All that an audit may ask besides what files hold. Each answer is noted, and findings hold while the answers do.
import { passedBy } from '../base/days';
import { hashOf } from '../base/hash';
import { filesIn, stampOfFiles } from '../evidence/repository/checkout';
import { pastOf } from '../history/past';
import type { Store } from '../store/store';
import type { Cell } from '../system/disk/memo';
import { readLastWrites } from '../transcripts/last-writes';
import { gitAnswer } from './git-failures';

/** Where the quick questions get their answers. A memo that asks them follows both. */
interface Informant {
  store: Store;
  today: Cell<number>;
}

const QUICK = {
  hasPassed: ({ today }: Informant, day: string) => passedBy(today.get())(day),
  past: ({ store }: Informant, realPath: string, hash: string, mtimeMs: number) =>
    pastOf(store, realPath, { hash, mtimeMs }),
};

/** Nothing watches these, so the dashboard asks them at its launch and on a refresh. */
const OF_GIT = {
  git: gitAnswer,
  files: (root: string) => filesIn(root, 'live').then(stampOfFiles, () => undefined),
  lastWrites: readLastWrites,
};

type Quick = typeof QUICK;
type Git = typeof OF_GIT;
type ArgumentsOf<Name extends keyof Quick> = Parameters<Quick[Name]> extends [Informant, ...infer Rest] ? Rest : never;
type Ask = (...args: unknown[]) => unknown;

/** By a question's name and arguments, as JSON, a digest of its answer. */
type Digests = Record<string, string>;

export interface Answers {
  quick: Digests;
  git: Digests;
}

function digestOf(answer: unknown): string {
  const json = JSON.stringify(answer) ?? '';
  return json.length > 5 ? hashOf(json).slice(0, 24) : json;
}

/** Asks on behalf of one audit. */
export class Inquiry {
  readonly answers: Answers = { quick: {}, git: {} };
  readonly #informant: Informant;

  constructor(informant: Informant) {
    this.#informant = informant;
  }

  ask<Name extends keyof Quick>(name: Name, ...args: ArgumentsOf<Name>): ReturnType<Quick[Name]> {
    const answer = (QUICK[name] as Ask)(this.#informant, ...args);
    this.answers.quick[JSON.stringify([name, ...args])] ??= digestOf(answer);
    return answer as ReturnType<Quick[Name]>;
  }

  /** Notes what git or the transcripts have answered. */
  heard<Name extends keyof Git>(name: Name, args: Parameters<Git[Name]>, answer: Awaited<ReturnType<Git[Name]>>): void {
    this.answers.git[JSON.stringify([name, ...args])] ??= digestOf(answer);
  }
}

export function quickAnswersHold(informant: Informant, { quick }: Answers): boolean {
  return Object.entries(quick).every(([question, digest]) => {
    const [name, ...args] = JSON.parse(question) as [keyof Quick];
    return digestOf((QUICK[name] as Ask)(informant, ...args)) === digest;
  });
}

export async function gitAnswersHold({ git }: Answers): Promise<boolean> {
  const checks = Object.entries(git).map(async ([question, digest]) => {
    const [name, ...args] = JSON.parse(question) as [keyof Git, root: string, ...unknown[]];
    // The list of all files says whether git tracks one, and starting git costs more than the rest of a check.
    if (name === 'git' && (args[1] as string[]).includes('ls-files') && git[JSON.stringify(['files', args[0]])])
      return true;
    return digestOf(await (OF_GIT[name] as Ask)(...args)) === digest;
  });
  return (await Promise.all(checks)).every(Boolean);
}
