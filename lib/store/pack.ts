import type { TextToAnalyse } from '../analysis/facts';
import { countMissing, type FactRecord, recordOf } from '../analysis/record';
import { BUILD } from '../base/build';
import { inSlices } from '../base/slices';
import { CacheFile } from './cache';
import { seal, unseal } from './seal';

const FACTS_CACHE = 'cache/facts';

/** The record of a longer text could hold up requests while it is written. */
const MAX_KEPT_LENGTH = 1_000_000;

type Records = Record<string, [missing: number, sealed: string]>;

/** A date such as "next week" counts from the file's time, so that belongs to the text. */
const keyOf = ({ content, kind }: TextToAnalyse): string => `${content.hash.slice(0, 24)} ${content.mtimeMs} ${kind}`;

/** The facts of one project's files, kept on disk by their content. */
export class Pack {
  readonly #file: CacheFile<{ build: string; records: Records }>;
  #records?: Records;

  constructor(dataDir: string, project: string) {
    this.#file = new CacheFile(dataDir, FACTS_CACHE, project);
  }

  get isOpen(): boolean {
    return this.#records !== undefined;
  }

  recordOf(text: TextToAnalyse): FactRecord | undefined {
    const sealed = this.#open()[keyOf(text)]?.[1];
    return sealed && unseal(sealed, text.content.text);
  }

  /** Keeps what is known of these texts by now, and nothing of any other. */
  async keep(texts: readonly TextToAnalyse[]): Promise<void> {
    const [old, records]: [Records, Records] = [this.#open(), {}];
    let isNews = false;
    await inSlices(texts, (text) => {
      if (text.content.text.length > MAX_KEPT_LENGTH) return;
      const [key, missing] = [keyOf(text), countMissing(text)];
      if (records[key]) return;
      const known = old[key];
      records[key] = known && known[0] <= missing ? known : [missing, seal(recordOf(text), text.content.text)];
      isNews ||= records[key] !== known;
    });
    if (isNews || Object.keys(old).some((key) => !records[key])) this.#file.write({ build: BUILD, records });
  }

  #open(): Records {
    if (!this.#records) {
      const kept = this.#file.read();
      this.#records = kept?.build === BUILD ? kept.records : {};
    }
    return this.#records;
  }
}
