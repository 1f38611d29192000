import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useOwnedName, useShortPath } from '@/components/client';
import { Callout, Card, Fold } from '@/components/ui';
import { costsOf } from '@/lib/views/costs';
import type { LossGroup } from '@/lib/views/losses';
import type { PlanView } from '@/lib/views/plan';

const SHOWN = 5;

/** The first few of a list, and the rest on request. */
export function Some<T>({ items, children }: { items: readonly T[]; children(item: T): ReactNode }) {
  const t = useTranslations();
  const [all, setAll] = useState(false);
  const isLong = items.length > SHOWN + 1;
  return (
    <div className="text-xs leading-5">
      <ul>
        {(all || !isLong ? items : items.slice(0, SHOWN)).map((item, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: lines repeat, and the list is never reordered
          <li key={at}>{children(item)}</li>
        ))}
      </ul>
      {isLong && (
        <button type="button" className="font-medium underline" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? t('losses.showFewer') : t('losses.showAll', { count: items.length })}
        </button>
      )}
    </div>
  );
}

interface GroupProps {
  group: LossGroup;
  project?: string;
  owned: ReturnType<typeof useOwnedName>;
}

function Group({ group: { path, why, count, lines }, project, owned }: GroupProps) {
  const t = useTranslations();
  const short = useShortPath(project)(path);
  // The long name of a project's own folder under `~/.claude/projects` says nothing new.
  const name = short.replace(/^.*[\\/]projects[\\/][^\\/]+[\\/]/, '');
  return (
    <div className="mt-1">
      <p>
        <span className="font-medium" title={short}>
          {owned(path, name)}
        </span>
        <span className="text-muted"> · {why}</span>
      </p>
      <Some items={lines}>
        {({ line, text }) => (
          <span className="flex gap-2 font-mono">
            <span className="w-7 shrink-0 text-right text-muted">{line}</span>
            <span className="line-clamp-2 min-w-0" title={text}>
              {text}
            </span>
          </span>
        )}
      </Some>
      {lines.length > 0 && count > lines.length && <p>{t('ui.andMore', { count: count - lines.length })}</p>}
    </div>
  );
}

/** What a plan costs: a warning for each kind of surprise, and what it means to do folded away. */
export function Losses({ effect, project }: { effect: NonNullable<PlanView['effect']>; project?: string }) {
  const t = useTranslations();
  const [surprises, meant] = [costsOf(effect, false, t), costsOf(effect, true, t)];
  const owned = useOwnedName([...surprises, ...meant].flatMap(({ groups }) => groups.map(({ path }) => path)));
  const listOf = (groups: LossGroup[]) => (
    <Some items={groups}>{(group) => <Group group={group} project={project} owned={owned} />}</Some>
  );
  return (
    <>
      {surprises.map(({ title, groups }) => (
        <Callout key={title} tone="warn" title={title}>
          {listOf(groups)}
        </Callout>
      ))}
      {meant.length > 0 && (
        <Card flush>
          <Fold
            summary={
              <span className="min-w-0 text-left">
                <span className="mr-2 font-medium">{t('losses.meant')}</span>{' '}
                <span className="text-muted">{meant.map(({ title }) => title).join(' · ')}</span>
              </span>
            }
          >
            <div className="px-4 pt-1 pb-3">{listOf(meant.flatMap(({ groups }) => groups))}</div>
          </Fold>
        </Card>
      )}
    </>
  );
}
