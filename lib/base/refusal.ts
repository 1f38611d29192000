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

export const asRefusal = (error: unknown): Refusal =>
  error instanceof Refusal ? error : new Refusal(500, 'error.unexpected', { detail: String(error) });

/** For `catch`: gives a refusal as the result, and lets any other error go on. */
export function refusalOnly(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}
