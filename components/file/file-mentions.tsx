import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { type FileDetails, href } from '@/components/client';
import { MENTION_LOOKS, useFate } from '@/components/shared/markdown/mention-mark';
import { Badge, Button, Card, TextLink } from '@/components/ui';
import { groupBy } from '@/lib/base/group-by';

const WORST_FIRST = ['gone', 'moved', 'changed', 'done', 'unknown', 'there'];
const UNPROVEN_SHOWN = 8;

/** What a file names in the repository, each once. All that is proven gone or moved is shown. */
export function FileMentions({ file: { mentions, project, path } }: { file: FileDetails }) {
  const [t, fateOf] = [useTranslations(), useFate()];
  const [showsAll, setShowsAll] = useState(false);
  const distinct = [...groupBy(mentions, ({ text, evidence }) => `${text} ${evidence?.now}`).values()]
    .map(([first]) => first)
    .sort((a, b) => WORST_FIRST.indexOf(a.state) - WORST_FIRST.indexOf(b.state));
  if (distinct.length === 0) return null;
  const proven = distinct.filter(({ evidence }) => evidence).length;
  const shown = showsAll ? distinct : distinct.slice(0, proven + UNPROVEN_SHOWN);
  return (
    <Card title={t('mentions.title')} about={t('ui.number', { count: distinct.length })}>
      <ul className="-my-1 text-xs">
        {shown.map((mention) => {
          const { text, line, state, evidence } = mention;
          const { tone, icon } = MENTION_LOOKS[state];
          return (
            <li key={`${line} ${text}`}>
              <div className="flex h-6 items-center justify-between gap-2">
                <TextLink
                  href={href('/file', { project, path, line })}
                  title={text}
                  className="truncate font-mono leading-6"
                >
                  {text}
                </TextLink>
                <Badge tone={tone} icon={icon} title={fateOf(mention)}>
                  {t(`mentions.state.${state}`)}
                </Badge>
              </div>
              {evidence && <p className="wrap-anywhere mb-1 text-muted">{fateOf(mention)}</p>}
            </li>
          );
        })}
      </ul>
      {shown.length < distinct.length && (
        <Button small className="mt-3" onClick={() => setShowsAll(true)}>
          {t('ui.showMore', { count: distinct.length - shown.length })}
        </Button>
      )}
    </Card>
  );
}
