import type { MessageId, MessageValues } from '../i18n/message';

/** An expected failure that people can act on. Routes answer with `status`; commands print it and exit with 2. */
export class Refusal extends Error {
  readonly status: number;
  readonly id: MessageId;
  readonly values?: MessageValues;
  /** More for the caller to work with, such as the other side of a conflict. It is sent beside the message. */
  readonly details?: unknown;

  constructor(status: number, id: MessageId, values?: MessageValues, details?: unknown) {
    super(id);
    this.status = status;
    this.id = id;
    this.values = values;
    this.details = details;
  }
}
