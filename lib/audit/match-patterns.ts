import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Content } from '../base/content';
import { remembered } from '../base/remembered';
import { withLineFeeds } from '../document/lines';
import { compilePattern, type Pattern } from './patterns';

/** A pattern gets this long for each MiB of text that it is run on, and for the first. */
const PATTERN_TIME_MS = 500;

interface PatternMatches {
  /** For each text, the lines on which each pattern matches. */
  lines: Map<Content, number[][]>;
  /** The positions of the patterns that were stopped. */
  slow: number[];
}

// A thread of its own keeps the server answering, and the timeout ends a pattern that would never finish.
const SOURCE = `
const { parentPort } = require('node:worker_threads');
const vm = require('node:vm');
function linesIn(text, pattern) {
  const lines = new Set();
  let line = 1, next = text.indexOf('\\n');
  for (const match of text.matchAll(pattern)) {
    for (; next >= 0 && next < match.index; next = text.indexOf('\\n', next + 1)) line += 1;
    if (match[0]) lines.add(line);
  }
  return [...lines];
}
parentPort.on('message', ({ texts, patterns, timeout }) => parentPort.postMessage(patterns.map((pattern) => {
  try {
    return pattern && vm.runInNewContext('run()', { run: () => texts.map((text) => linesIn(text, pattern)) }, { timeout });
  } catch {
    return null;
  }
})));`;

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

async function inWorker(texts: string[], patterns: (RegExp | null)[]): Promise<(number[][] | null)[]> {
  worker ??= new Worker(SOURCE, { eval: true });
  worker.ref();
  const timeout = Math.ceil(PATTERN_TIME_MS * (1 + texts.reduce((sum, text) => sum + text.length, 0) / 2 ** 20));
  worker.postMessage({ texts, patterns, timeout });
  const [results] = await once(worker, 'message');
  worker.unref();
  return results;
}

/** By the patterns, as JSON. */
const memoryOf = remembered((_: string) => ({ known: new WeakMap<Content, number[][]>(), slow: new Set<number>() }));

/** Runs people's own patterns on texts, each version of a text once. A slow pattern is not tried again. */
export function matchPatterns(patterns: readonly Pattern[], contents: readonly Content[]): Promise<PatternMatches> {
  const { known, slow } = memoryOf(JSON.stringify(patterns));
  const run = async (): Promise<PatternMatches> => {
    const fresh = contents.filter((content) => !known.has(content));
    if (fresh.length > 0) {
      const compiled = patterns
        .map(compilePattern)
        .map((each, at) => (typeof each === 'string' || slow.has(at) ? null : each));
      const texts = fresh.map(({ text }) => withLineFeeds(text).normalize('NFC'));
      const results = await inWorker(texts, compiled);
      for (const [at, result] of results.entries()) if (!result) slow.add(at);
      const linesIn = (at: number): number[][] => results.map((result) => result?.[at] ?? []);
      for (const [at, content] of fresh.entries()) known.set(content, linesIn(at));
    }
    return { lines: new Map(contents.map((content) => [content, known.get(content) ?? []])), slow: [...slow] };
  };
  const result = queue.then(run, run);
  queue = result;
  return result;
}
