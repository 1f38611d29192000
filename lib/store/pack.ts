import type { TextToAnalyse, Use } from '../analysis/facts';
import { countMissing, type FactRecord, recordOf } from '../analysis/record';
import { BUILD } from '../base/build';
import { isLarge } from '../base/content';
import { inSlices } from '../base/slices';
import { CacheFile } from './cache';
import { seal, unseal } from './seal';

const FACTS_CACHE = 'cache/facts';

/** The record of a longer text could hold up requests while it is written. */
const MAX_KEPT_LENGTH = 1_000_000;

type Records = Record<string, [missing: number, record: string]>;

/** A date such as "next week" counts from the file's time, so that belongs to the text. */
const keyOf = ({ content, kind }: TextToAnalyse): string => `${content.hash.slice(0, 24)} ${content.mtimeMs} ${kind}`;

/** The facts of one project's files for one use, kept on disk by their content. Those that can quote it are sealed. */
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
    const kept = this.takes(text) ? this.#open()[keyOf(text)]?.[1] : undefined;
    return kept && this.#use !== 'rating' ? unseal(kept, text.content.text) : kept;
  }

  /** Keeps what is known of these texts by now, and nothing of any other. */
  async keep(texts: readonly TextToAnalyse[]): Promise<void> {
    const [old, records]: [Records, Records] = [this.#open(), {}];
    let isNews = false;
    await inSlices(texts, (text) => {
      if (!this.takes(text)) return;
      const [key, missing] = [keyOf(text), countMissing(text, this.#use)];
      if (records[key]) return;
      const known = old[key];
      records[key] = known && known[0] <= missing ? known : [missing, this.#toKeep(text)];
      isNews ||= records[key] !== known;
    });
    if (isNews || Object.keys(old).some((key) => !records[key])) this.#file.write({ build: BUILD, records });
  }

  #toKeep(text: TextToAnalyse): string {
    const record = recordOf(text, this.#use);
    return this.#use === 'rating' ? record : seal(record, text.content.text);
  }

  #open(): Records {
    if (!this.#records) {
      const kept = this.#file.read();
      this.#records = kept?.build === BUILD ? kept.records : {};
    }
    return this.#records;
  }
}
