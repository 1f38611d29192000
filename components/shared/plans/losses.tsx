import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useOwnedName, useShortPath } from '@/components/client';
import { Callout } from '@/components/ui';
import type { LossesView, LossGroup } from '@/lib/views/losses';

const SHOWN = 5;
export const LOSS_KINDS = ['lines', 'imports', 'links', 'scopes', 'frontmatter'] as const;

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

export const hasLosses = (losses: LossesView): boolean => LOSS_KINDS.some((kind) => losses[kind].length > 0);

/** What a plan costs, a box for each kind of loss. */
export function Losses({ losses, project }: { losses: LossesView; project?: string }) {
  const t = useTranslations();
  const owned = useOwnedName(LOSS_KINDS.flatMap((kind) => losses[kind].map(({ path }) => path)));
  return (
    <>
      {LOSS_KINDS.filter((kind) => losses[kind].length > 0).map((kind) => (
        <Callout
          key={kind}
          tone="warn"
          title={t(`losses.${kind}`, { count: losses[kind].reduce((sum, { count }) => sum + count, 0) })}
        >
          <Some<LossGroup> items={losses[kind]}>
            {(group) => <Group group={group} project={project} owned={owned} />}
          </Some>
        </Callout>
      ))}
      {losses.projects.length > 0 && (
        <Callout tone="warn" title={t('losses.projects', { count: losses.projects.length })}>
          <Some items={losses.projects}>
            {({ path, name, tokens }) => (
              <span title={path}>
                <span className="font-medium">{name}</span>
                {tokens.before !== tokens.after && <span className="text-muted"> · {t('losses.tokens', tokens)}</span>}
              </span>
            )}
          </Some>
        </Callout>
      )}
    </>
  );
}
