import type { Machine } from '../loader/machine';
import type { Disk } from '../system/disk/disk';
import type { Store } from './store';

/** The machine's files, Memoscope's records and the clock, for a function that needs several of them. */
export interface Environment {
  readonly machine: Machine;
  /** For memory files, settings and Memoscope's records. Every folder read through it gets watched. */
  readonly disk: Disk;
  /** For source trees and other places that hold no memory. It adds no watch, so most of it waits for a refresh. */
  readonly probe: Disk;
  readonly store: Store;
  readonly readOnly: boolean;
  readonly now: () => number;
}
