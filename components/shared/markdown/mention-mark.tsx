import { clsx } from 'clsx';
import { Check, CircleHelp, CornerDownRight, GitMerge, type LucideIcon, RefreshCw, X } from 'lucide-react';
import { useTranslations } from 'use-intl';
import type { Tone } from '@/components/ui';
import type { Mention } from './mentions';

export const MENTION_LOOKS: Record<Mention['state'], { tone: Tone; icon: LucideIcon; words: string; sign: string }> = {
  gone: { tone: 'danger', icon: X, words: 'bg-danger-soft text-danger', sign: '' },
  moved: { tone: 'warn', icon: CornerDownRight, words: 'bg-warn-soft text-warn', sign: '' },
  changed: { tone: 'warn', icon: RefreshCw, words: 'bg-warn-soft text-warn', sign: '' },
  done: { tone: 'warn', icon: GitMerge, words: 'bg-warn-soft text-warn', sign: '' },
  unknown: { tone: 'neutral', icon: CircleHelp, words: 'bg-transparent text-inherit', sign: 'text-muted' },
  there: { tone: 'ok', icon: Check, words: 'bg-transparent text-inherit', sign: 'text-ok' },
};

/** Returns a function that says what became of a mention. */
export function useFate(): (mention: Mention) => string {
  const t = useTranslations();
  return ({ state, evidence }) =>
    t(`mentions.fate.${state}`, { now: evidence?.now ?? '', commit: evidence?.commit?.slice(0, 7) ?? 'none' });
}

/** A path, script, code name or value in a file's text, with a sign of what became of it. A link gives its own `label`. */
export function MentionMark({ mention, label = mention.text }: { mention: Mention; label?: string }) {
  const [t, fateOf] = [useTranslations(), useFate()];
  const { icon: Icon, words, sign } = MENTION_LOOKS[mention.state];
  const [first, ...rest] = label;
  return (
    <mark data-mention={mention.state} title={fateOf(mention)} className={clsx('rounded-xs', words)}>
      {/* The first letter keeps the sign from staying behind at the end of a line. */}
      <span className="whitespace-nowrap">
        <Icon
          role="img"
          aria-label={t(`mentions.state.${mention.state}`)}
          className={clsx('mr-0.5 inline size-3 align-[-0.125em]', sign)}
        />
        {first}
      </span>
      {rest.join('')}
    </mark>
  );
}
