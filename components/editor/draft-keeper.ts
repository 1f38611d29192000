import { get, type Output, post, type RouteInput } from '@/components/client';

const PAUSE_MS = 300;
const RETRY_MS = 2000;

export type StoredDraft = Output<'draft'>['drafts'][number];
export type DraftContent = RouteInput<'draft/keep'>['draft'];

const sleep = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

/** An open editor holds a browser lock of this name, so that other tabs leave its draft alone. */
const lockName = (id: string): string => `memoscope-draft-${id}`;

/** The keepers of editors that have closed in this tab, until their last text is stored. */
const closing = new Map<string, Promise<void>>();

/** A file's drafts, newest first, each with whether an editor in this browser is working on it. */
export async function fetchDrafts(path: string) {
  const [{ drafts }, { held = [] }] = await Promise.all([get('draft', { path }), navigator.locks.query()]);
  return drafts.map((draft) => ({ ...draft, inUse: held.some(({ name }) => name === lockName(draft.id)) }));
}

/** The newest draft of a file that no other tab is working on. */
export async function draftToResume(path: string): Promise<StoredDraft | undefined> {
  // A text that the server keeps refusing must not keep every other file from opening.
  await Promise.race([Promise.all(closing.values()), sleep(2 * RETRY_MS)]);
  return (await fetchDrafts(path)).find(({ inUse }) => !inUse);
}

/** Sends one editor's unsaved text to the data folder. It keeps trying, also after that editor has closed. */
export class DraftKeeper {
  readonly id = crypto.randomUUID();
  readonly #path: string;
  readonly #report: (stored: DraftContent | 'failed') => void;
  #replaces: string | undefined;
  #wanted: DraftContent = null;
  /** Undefined while it is not known what the server has. */
  #stored: DraftContent | undefined;
  #timer: number | undefined;
  #sending: Promise<void> = Promise.resolve();

  constructor(path: string, replaces: string | undefined, report: (stored: DraftContent | 'failed') => void) {
    this.#path = path;
    this.#replaces = replaces;
    this.#stored = replaces ? undefined : null;
    this.#report = report;
  }

  /** Marks the draft as in use, and returns the function that closes it. */
  open(): () => void {
    let release = (): void => undefined;
    const closed = new Promise<void>((done) => {
      release = done;
    });
    const released = navigator.locks.request(lockName(this.id), () => closed);
    const onUnload = (event: Event): void => {
      if (this.#wanted === this.#stored) return;
      if (this.#wanted) event.preventDefault();
      void this.#flush();
    };
    window.addEventListener('beforeunload', onUnload);
    return () => {
      void this.#flush().then(() => {
        window.removeEventListener('beforeunload', onUnload);
        release();
      });
      closing.set(
        this.id,
        released.then(() => void closing.delete(this.id)),
      );
    };
  }

  /** Null removes the draft. */
  set(draft: DraftContent): void {
    this.#wanted = draft;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#flush(), draft ? PAUSE_MS : 0);
  }

  /** For a draft that has gone from the server, as when another browser took it over. */
  sendAgain(): void {
    this.#stored = undefined;
    void this.#flush();
  }

  /** One request after another, so that an old text cannot land after a newer one. */
  #flush(): Promise<void> {
    this.#sending = this.#sending.then(() => this.#send());
    return this.#sending;
  }

  async #send(): Promise<void> {
    while (this.#wanted !== this.#stored) {
      const draft = this.#wanted;
      try {
        await post('draft/keep', { path: this.#path, id: this.id, replaces: this.#replaces, draft });
        [this.#stored, this.#replaces] = [draft, undefined];
        this.#report(draft);
        return;
      } catch {
        this.#stored = undefined;
        this.#report('failed');
        await sleep(RETRY_MS);
      }
    }
  }
}
