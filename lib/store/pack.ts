import type { TextToAnalyse, Use } from '../analysis/facts';
import { countMissing, type FactRecord, recordToKeep } from '../analysis/record';
import { BUILD } from '../base/build';
import { isLarge } from '../base/content';
import { finishInSlices, yieldToRequests } from '../base/slices';
import { CacheFile } from './cache';

const FACTS_CACHE = 'cache/facts';

/** The record of a longer text could hold up requests while it is written. */
const MAX_KEPT_LENGTH = 1_000_000;

type Records = Record<string, [missing: number, record: string]>;

/** A date such as "next week" counts from the file's time, so that belongs to the text. */
const keyOf = ({ content, kind }: TextToAnalyse): string => `${content.hash.slice(0, 24)} ${content.mtimeMs} ${kind}`;

/** The facts of one project's files for one use, kept on disk by their content. */
export class Pack {
  readonly #file: CacheFile<{ build: string; records: Records }>;
  readonly #use: Use;
  #records?: Records;

  constructor(dataDir: string, project: string, use: Use) {
    this.#file = new CacheFile(dataDir, FACTS_CACHE, `${use} ${project}`);
    this.#use = use;
  }

  get isOpen(): boolean {
    return this.#records !== undefined;
  }

  /** What a survey needs of an ordinary text is read from it sooner than from a pack. */
  takes({ content: { text } }: TextToAnalyse): boolean {
    return isLarge(text) === (this.#use === 'survey') && text.length <= MAX_KEPT_LENGTH;
  }

  recordOf(text: TextToAnalyse): FactRecord | undefined {
    return this.takes(text) ? this.#open()[keyOf(text)]?.[1] : undefined;
  }

  /** Keeps what is known of these texts by now, and nothing of any other. */
  async keep(texts: readonly TextToAnalyse[]): Promise<void> {
    const [old, records]: [Records, Records] = [this.#open(), {}];
    let isNews = false;
    for (const text of texts.filter((each) => this.takes(each))) {
      const [key, missing] = [keyOf(text), countMissing(text, this.#use)];
      if (records[key]) continue;
      const known = old[key];
      records[key] =
        known && known[0] <= missing ? known : [missing, await finishInSlices(recordToKeep(text, this.#use))];
      isNews ||= records[key] !== known;
      await yieldToRequests();
    }
    if (isNews || Object.keys(old).some((key) => !records[key])) this.#file.write({ build: BUILD, records });
  }

  #open(): Records {
    if (this.#records) return this.#records;
    const kept = this.#file.read();
    this.#records = kept?.build === BUILD ? kept.records : {};
    return this.#records;
  }
}
