// A survey and the rules run without a pause. So the facts of their files are got beforehand: from the project's packs,
// or else worked out.
import { readersFor, type TextToAnalyse, type Use } from '../analysis/facts';
import { adopt, analyse, countMissing, type FactRecord } from '../analysis/record';
import { type Content, isLarge } from '../base/content';
import { finishInSlices, inSlices, yieldToRequests } from '../base/slices';
import { INDEX_NAME } from '../loader/index-cut';
import { listMemoryFiles } from '../loader/memory-files';
import { isSkill } from '../loader/skills';
import type { Context } from '../loader/types';
import type { Survey } from '../projects/survey';
import { Pack } from '../store/pack';
import { Disk } from '../system/disk/disk';
import { inBatches, lengthOf, type Pool, task } from '../system/pool';

let lastLarge: Content | undefined;

/** A thread that has analysed a large file is next asked to audit its project, and then has the facts at hand. */
export function reused(content: Content): Content {
  if (!isLarge(content.text)) return content;
  if (lastLarge?.hash !== content.hash || lastLarge.mtimeMs !== content.mtimeMs) lastLarge = content;
  return lastLarge;
}

const lengthIn = (texts: readonly TextToAnalyse[]): number => lengthOf(texts.map(({ content }) => content.text));

const analyseAll = (texts: TextToAnalyse[], use: Use): FactRecord[] =>
  texts.map(({ content, kind }) => analyse({ content: reused(content), kind }, use));
const analyseOn = task('analyse', analyseAll, lengthIn);

/** Texts of this length in all take a few milliseconds, which is less than handing them over does. */
const SHORT_LENGTH = 16_000;
/** Imports go five deep. Only a file that changes faster than it can be analysed needs more rounds. */
const MAX_ROUNDS = 12;

/** The texts that the pool is working on. */
const underWay = new WeakMap<Content, Promise<void>>();

const isShort = (texts: readonly TextToAnalyse[]): boolean => lengthIn(texts) <= SHORT_LENGTH;

const kindOf = (path: string): TextToAnalyse['kind'] =>
  path.split(/[\\/]/).at(-1) === INDEX_NAME ? 'index' : 'instructions';

const textsOf = ({ files }: Survey): TextToAnalyse[] =>
  files.flatMap(({ content, role, realPath }) =>
    content ? { content, kind: role === 'topic' ? 'note' : isSkill({ role }) ? 'skill' : kindOf(realPath) } : [],
  );

/** Gets the facts for one survey. Without a pool it mostly takes what is kept, and the rest is worked out on first use. */
export class Analyser {
  readonly #packs: Record<Use, Pack>;
  readonly #pool?: Pool;
  /** The uses for which it has found facts lacking that a pack should have. */
  readonly #news = new Set<Use>();
  readonly #notes = new Set<Content>();
  /** What the loader has read. Some of it is no memory file, such as a subagent's definition. */
  readonly #loaded = new Map<Content, TextToAnalyse>();

  constructor(dataDir: string, project: string, pool?: Pool) {
    const packFor = (use: Use): Pack => new Pack(dataDir, project, use);
    this.#packs = { survey: packFor('survey'), rating: packFor('rating'), rules: packFor('rules') };
    this.#pool = pool;
  }

  get hasNews(): boolean {
    return this.#news.size > 0;
  }

  async notesIn(disk: Disk, folder: string): Promise<void> {
    const texts: TextToAnalyse[] = [];
    await inSlices(listMemoryFiles(disk, folder).names, (name) => {
      const content = disk.content(disk.below(folder, name));
      if (!content || name === INDEX_NAME || this.#notes.has(content)) return;
      this.#notes.add(content);
      texts.push({ content, kind: 'note' });
    });
    await this.#get(texts, 'survey');
  }

  /** The files of a survey that have not been seen to yet. */
  restOf(survey: Survey): Promise<void> {
    const rest = textsOf(survey).filter(({ content }) => !this.#notes.has(content));
    return this.#get(rest, 'survey');
  }

  /**
   * The loader finds its files as it goes, by following imports. So it is first run on a disk where the files that
   * lack their facts look empty. Those are analysed, and that is repeated until it meets no more.
   */
  async filesOf(disk: Disk, load: (disk: Disk) => Pick<Context, 'memory'> | undefined): Promise<void> {
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const wanted = new Map<Content, TextToAnalyse>();
      const context = load(this.#trialOn(disk, wanted));
      if (wanted.size === 0) {
        for (const { folder } of context?.memory.slice(1) ?? []) await this.notesIn(disk, folder);
        return;
      }
      await this.#get([...wanted.values()], 'survey');
    }
  }

  factsFor(survey: Survey, use: Use): Promise<void> {
    return this.#get(textsOf(survey), use);
  }

  /** Keeps what is known by now of a survey's files, and of those that were read for it. */
  async keep(survey: Survey): Promise<void> {
    const texts = [...textsOf(survey), ...this.#loaded.values()];
    for (const use of this.#news) await this.#packs[use].keep(texts);
  }

  #trialOn({ volume }: Disk, wanted: Map<Content, TextToAnalyse>): Disk {
    const met = new Map<Content, TextToAnalyse>();
    return new Disk({
      path: volume.path,
      item: (path) => volume.item(path),
      list: (folder) => volume.list(folder),
      summary: volume.summary?.bind(volume),
      read: (file, maxBytes) => {
        const content = volume.read(file, maxBytes);
        if (typeof content === 'string' || this.#notes.has(content)) return content;
        const isMemory = file.endsWith('.md') || (isLarge(content.text) && !file.endsWith('.json'));
        const text = { content, kind: kindOf(file) };
        if (isMemory) this.#loaded.set(content, text);
        if (!isMemory || countMissing(text, 'survey') === 0) return content;
        met.set(content, text);
        // The loader may read the first few by itself, which spares it a round.
        if (wanted.size === 0 && isShort([...met.values()])) return content;
        wanted.set(content, text);
        return { ...content, text: '' };
      },
    });
  }

  async #get(texts: readonly TextToAnalyse[], use: Use): Promise<void> {
    const [pack, pool] = [this.#packs[use], this.#pool];
    const isLacking = (text: TextToAnalyse): boolean => countMissing(text, use) > 0;
    const wanted = texts.filter(isLacking);
    // Opening a pack costs more than reading a few texts, but less than starting a thread for them.
    if (pool || pack.isOpen || !isShort(wanted)) {
      for (const text of wanted.filter((each) => pack.takes(each))) {
        const record = pack.recordOf(text);
        if (record) await finishInSlices(adopt(text, use, record));
        await yieldToRequests();
      }
    }
    const lacking = wanted.filter(isLacking);
    if (lacking.some((text) => pack.takes(text))) this.#news.add(use);
    if (!pool && use !== 'rating') return;
    if (pool) await analyseSlowOnes(pool, lacking, use);
    await inSlices(lacking, (text) => readersFor(text, use).map((read) => read(text.content)));
  }
}

/** What a survey needs of an ordinary text is read sooner than the text is handed over. */
async function analyseSlowOnes(pool: Pool, texts: readonly TextToAnalyse[], use: Use): Promise<void> {
  const slow = use === 'survey' ? texts.filter(({ content }) => isLarge(content.text)) : texts;
  const due = slow.filter(({ content }) => !underWay.has(content));
  for (const batch of inBatches(due, ({ content }) => content.text)) {
    const work = onPool(pool, batch, use);
    for (const { content } of batch) underWay.set(content, work);
  }
  await Promise.all(slow.map(({ content }) => underWay.get(content)));
}

async function onPool(pool: Pool, texts: TextToAnalyse[], use: Use): Promise<void> {
  try {
    const records = await analyseOn(pool, texts, use);
    for (const [at, text] of texts.entries()) {
      await yieldToRequests();
      await finishInSlices(adopt(text, use, records[at] ?? ''));
    }
  } finally {
    for (const { content } of texts) underWay.delete(content);
  }
}
