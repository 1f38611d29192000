import { clsx } from 'clsx';
import { Check, CircleHelp, CornerDownRight, type LucideIcon, X } from 'lucide-react';
import { useTranslations } from 'use-intl';
import type { Tone } from '@/components/ui';
import { type Mention, splitAtMentions } from './mentions';

export const MENTION_LOOKS: Record<Mention['state'], { tone: Tone; icon: LucideIcon; words: string; sign: string }> = {
  gone: { tone: 'danger', icon: X, words: 'bg-danger-soft text-danger', sign: '' },
  moved: { tone: 'warn', icon: CornerDownRight, words: 'bg-warn-soft text-warn', sign: '' },
  unknown: { tone: 'neutral', icon: CircleHelp, words: 'bg-transparent text-inherit', sign: 'text-muted' },
  there: { tone: 'ok', icon: Check, words: 'bg-transparent text-inherit', sign: 'text-ok' },
};

/** Returns a function that says what became of a mention. */
export function useFate(): (mention: Mention) => string {
  const t = useTranslations();
  return ({ state, evidence }) =>
    t(`mentions.fate.${state}`, { now: evidence?.now ?? '', commit: evidence?.commit?.slice(0, 7) ?? 'none' });
}

/** A path, script or code name in a file's text, with a sign of what became of it. */
export function MentionMark({ mention }: { mention: Mention }) {
  const [t, fateOf] = [useTranslations(), useFate()];
  const { icon: Icon, words, sign } = MENTION_LOOKS[mention.state];
  return (
    <mark data-mention={mention.state} title={fateOf(mention)} className={clsx('rounded-xs', words)}>
      <Icon
        role="img"
        aria-label={t(`mentions.state.${mention.state}`)}
        className={clsx('mr-0.5 inline size-3 align-[-0.125em]', sign)}
      />
      {mention.text}
    </mark>
  );
}

export function WithMentions({ text, mentions }: { text: string; mentions: readonly Mention[] }) {
  return splitAtMentions(text, mentions).map((piece, at) =>
    // biome-ignore lint/suspicious/noArrayIndexKey: the pieces of a line have no other identity
    typeof piece === 'string' ? piece : <MentionMark key={at} mention={piece} />,
  );
}
