import { Wrench } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { href, post } from '@/components/client';
import { ArchiveDialog } from '@/components/shared/actions/file-dialogs';
import { useOpenInEditor } from '@/components/shared/actions/file-menu';
import { AutomaticDialog } from '@/components/shared/repairs/automatic-dialog';
import { CommittedFolderDialog } from '@/components/shared/repairs/committed-folder-dialog';
import { CompareCopyDialog } from '@/components/shared/repairs/compare-copy-dialog';
import { CorrectDialog } from '@/components/shared/repairs/correct-dialog';
import { MergeFolderDialog, SeparateDialog } from '@/components/shared/repairs/folder-dialogs';
import { IndexRepairDialog } from '@/components/shared/repairs/index-repair-dialog';
import { LiftDialog } from '@/components/shared/repairs/lift-dialog';
import { MergeNotesDialog } from '@/components/shared/repairs/merge-notes-dialog';
import { MergeSidesDialog } from '@/components/shared/repairs/merge-sides-dialog';
import { MoveSectionDialog } from '@/components/shared/repairs/move-section-dialog';
import { Button, openDialog, useAction } from '@/components/ui';
import type { AutomaticRule, DroppingRule } from '@/lib/audit/offers';
import type { Offer } from '@/lib/audit/rule';
import type { FindingView } from '@/lib/views/open-finding';
/** A button for each way to deal with a finding. */
export function Offers({ finding, primary }: { finding: FindingView; primary?: boolean }) {
  const t = useTranslations();
  const [router, openInEditor] = [useRouter(), useOpenInEditor()];
  const { project, path, line, rule, id, data, related } = finding;
  const confirm = useAction(() => post('confirm', { project, path }));
  const show = (dialog: ReactNode) => () => openDialog(dialog);
  const actions: Record<Offer, () => unknown> = {
    index: show(<IndexRepairDialog project={project} index={'index' in data ? data.index : path} />),
    automatic: show(<AutomaticDialog project={project} rule={rule} ids={[id]} />),
    drop: show(<AutomaticDialog project={project} rule={rule} ids={[id]} drop />),
    archive: show(<ArchiveDialog files={[{ project, path }]} />),
    correct: show(<CorrectDialog project={project} path={path} statement={finding} />),
    confirm: confirm.run,
    edit: () => router.push(href('/edit', { project, path, line })),
    open: () => openInEditor({ project, path, line }),
    'open-setting': () =>
      'settings' in data && data.settings && openInEditor({ project, path: data.settings, line: data.settingsLine }),
    'merge-folder': show(
      <MergeFolderDialog
        project={'project' in data ? data.project : project}
        likely={'belongsTo' in data ? data.belongsTo : undefined}
        candidates={'candidates' in data ? data.candidates : undefined}
      />,
    ),
    'compare-folder': show(
      <CommittedFolderDialog project={project} folder={('folder' in data && data.folder) || path} />,
    ),
    'compare-copy': show(
      <CompareCopyDialog project={project} copy={path} original={('original' in data && data.original) || path} />,
    ),
    lift: show(<LiftDialog files={'files' in data ? data.files : []} />),
    separate: show(<SeparateDialog projects={'projects' in data ? data.projects : [project]} />),
    'merge-notes': show(
      <MergeNotesDialog
        project={project}
        drop={path}
        keep={('original' in data && data.original) || (related[0]?.path ?? path)}
      />,
    ),
    'merge-sides': show(<MergeSidesDialog project={project} path={path} />),
    'move-section': show(<MoveSectionDialog project={project} path={path} />),
  };
  const labelOf = (offer: Offer): string => {
    if (offer === 'automatic') return t(`repair.titles.${rule as AutomaticRule}`);
    return t(offer === 'drop' ? `repair.drops.${rule as DroppingRule}` : `offer.${offer}`);
  };
  return finding.offers.map((offer, at) => (
    <Button
      key={offer}
      small
      variant={primary ? 'primary' : at === 0 ? 'plain' : 'quiet'}
      icon={offer === 'index' || offer === 'automatic' ? Wrench : undefined}
      onClick={() => actions[offer]()}
    >
      {labelOf(offer)}
    </Button>
  ));
}
