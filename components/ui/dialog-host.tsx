import type { ReactNode } from 'react';
import { Fragment, useEffect, useState } from 'react';

let show: ((dialog: ReactNode) => void) | undefined;
let nextKey = 0;
let askFirst: ((replace: () => void) => void) | undefined;

/** Shows a dialog that outlives whatever opened it, such as a row that a change removes. It replaces an open one. */
export function openDialog(dialog: ReactNode): void {
  const replace = (): void => show?.(<Fragment key={nextKey++}>{dialog}</Fragment>);
  if (askFirst) askFirst(replace);
  else replace();
}

/** Lets the open dialog ask before another replaces it. Returns a function that ends this. */
export function askBeforeReplacing(ask: (replace: () => void) => void): () => void {
  askFirst = ask;
  return () => {
    if (askFirst === ask) askFirst = undefined;
  };
}

export function closeDialog(): void {
  askFirst = undefined;
  show?.(null);
}

export function DialogHost() {
  const [dialog, setDialog] = useState<ReactNode>(null);
  useEffect(() => {
    show = setDialog;
  }, []);
  return dialog;
}
