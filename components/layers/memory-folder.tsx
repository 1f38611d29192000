import { Wrench } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { href, type LayersView } from '@/components/client';
import { CutSummary } from '@/components/shared/file/cut-summary';
import { WriteButton } from '@/components/shared/plans/write-button';
import { IndexRepairDialog } from '@/components/shared/repairs/index-repair-dialog';
import { Badge, Callout, openDialog, TextLink } from '@/components/ui';
import { NEARLY_FULL } from '@/lib/loader/index-cut';

interface FolderProps {
  folder: LayersView['folders'][number];
  project: string;
}

/** Each count opens the list of exactly those files. */
const listOf = ({ project, folder }: FolderProps, only?: string): string =>
  href('/inventory', { project, folder: folder.folder, only });

export function FolderRow(props: FolderProps) {
  const t = useTranslations();
  const { agent, notes, pastCut, unreached, overflow } = props.folder;
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-1 py-2 pr-4 pl-8 text-xs">
      {agent && <Badge>{agent}</Badge>}
      <TextLink href={listOf(props)}>{t('layers.topics', { count: notes })}</TextLink>
      {pastCut > 0 && <TextLink href={listOf(props, 'past-cut')}>{t('layers.pastCut', { count: pastCut })}</TextLink>}
      {unreached > 0 && (
        <TextLink href={listOf(props, 'unindexed')}>{t('layers.unreached', { count: unreached })}</TextLink>
      )}
      {overflow && <span className="text-warn">{t('layers.overflow')}</span>}
    </li>
  );
}

/** Auto memory is the last layer, so an index that is cut or nearly full is also told at the top of the page. */
export function FullIndexNotice(props: FolderProps) {
  const t = useTranslations();
  const { meter, agent, index, cut } = props.folder;
  if (!meter || (!meter.cut && meter.fill < NEARLY_FULL)) return null;
  const { fill, lines, length } = meter;
  const repair = (
    <WriteButton
      small
      variant={cut ? 'primary' : 'plain'}
      icon={Wrench}
      onClick={() => openDialog(<IndexRepairDialog project={props.project} index={index} />)}
    >
      {t('offer.index')}
    </WriteButton>
  );
  if (!cut) {
    const title = agent ? t('layers.cut.nearOfAgent', { agent }) : t('rules.index-near-limit.title');
    return (
      <Callout tone="warn" title={title} action={repair}>
        {t('rules.index-near-limit.found', { fill, lines, length })} {t('rules.index-near-limit.effect')}
      </Callout>
    );
  }
  const title = agent ? t('layers.cut.ofAgent', { agent }) : t('rules.index-over-limit.title');
  return (
    <Callout tone="danger" title={title} action={repair}>
      <CutSummary cut={cut} project={props.project} />
    </Callout>
  );
}
