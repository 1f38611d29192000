import type { ReactNode } from 'react';
import { Fragment, useEffect, useState } from 'react';

let show: ((dialog: ReactNode) => void) | undefined;
let nextKey = 0;

/** Shows a dialog that outlives whatever opened it, such as a row that a change removes. It replaces an open one. */
export function openDialog(dialog: ReactNode): void {
  show?.(<Fragment key={nextKey++}>{dialog}</Fragment>);
}

export function closeDialog(): void {
  show?.(null);
}

export function DialogHost() {
  const [dialog, setDialog] = useState<ReactNode>(null);
  useEffect(() => {
    show = setDialog;
  }, []);
  return dialog;
}
