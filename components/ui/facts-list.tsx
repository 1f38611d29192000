import type { ReactNode } from 'react';
import { Fragment } from 'react';
/** Names and values in two columns. A row without a value is left out. */
export function FactsList({ rows }: { rows: readonly (readonly [string, ReactNode])[] }) {
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-1.5">
      {rows.map(([name, value]) =>
        value === undefined || value === false ? null : (
          <Fragment key={name}>
            <dt className="text-muted">{name}</dt>
            <dd className="wrap-anywhere">{value}</dd>
          </Fragment>
        ),
      )}
    </dl>
  );
}
