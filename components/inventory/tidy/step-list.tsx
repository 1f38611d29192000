import { clsx } from 'clsx';
import { Circle, CircleAlert, CircleCheck, CircleMinus, Sparkles } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useTranslations } from 'use-intl';
import { useFileName } from '@/components/client';
import { Fold } from '@/components/ui';
import { groupBy } from '@/lib/base/group-by';
import type { StepView } from '@/lib/views/tidy';
import { ACTION_ICONS, useStepName } from './step-names';

const STATE_LOOKS = {
  open: { icon: Circle, colour: 'text-line-strong' },
  accepted: { icon: CircleCheck, colour: 'text-ok' },
  skipped: { icon: CircleMinus, colour: 'text-muted' },
  doubtful: { icon: CircleAlert, colour: 'text-warn' },
};

interface ListProps {
  project: string;
  steps: readonly StepView[];
  currentId?: string;
  onChoose(id: string): void;
}

/** An open step that has to be read before it is accepted. */
export const isDoubtful = ({ state, differs, disagrees, isChanged, problem, source, step }: StepView): boolean =>
  state === 'open' &&
  Boolean(differs || disagrees || isChanged || problem || (source === 'claude' && step.action === 'archive'));

function Rows({ project, steps, currentId, onChoose }: ListProps) {
  const t = useTranslations();
  const [stepName, fileName] = [useStepName(project), useFileName()];
  return (
    <ul>
      {steps.map((each) => {
        const { id, state, source, step } = each;
        const look = isDoubtful(each) ? 'doubtful' : state;
        const { icon: Icon, colour } = STATE_LOOKS[look];
        const [first = ''] = step.notes;
        const isAboutNote = step.action === 'promote' && step.notes.length === 1;
        return (
          <li key={id} className="[contain-intrinsic-size:auto_2rem] [content-visibility:auto]">
            <button
              type="button"
              data-row
              aria-current={id === currentId || undefined}
              tabIndex={id === currentId ? 0 : -1}
              onFocus={() => onChoose(id)}
              onClick={() => onChoose(id)}
              className="flex h-8 w-full items-center gap-2 px-3 text-left hover:bg-canvas aria-[current]:bg-accent-soft"
            >
              <Icon role="img" aria-hidden={false} aria-label={t(`tidyView.state.${look}`)} className={colour} />
              <span className={clsx('min-w-0 flex-1 truncate', state === 'skipped' && 'text-muted line-through')}>
                {isAboutNote ? fileName(first, project) : stepName(step).replace(/^\.claude[\\/]/, '')}
              </span>
              {source === 'claude' && (
                <Sparkles
                  role="img"
                  aria-hidden={false}
                  aria-label={t('tidyView.source.claude')}
                  className="size-3.5! text-accent"
                />
              )}
              {step.notes.length > 1 && (
                <span className="text-muted text-xs tabular-nums">
                  {t('tidyView.notes', { count: step.notes.length })}
                </span>
              )}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/** The steps by their action. Those `setAside` were skipped on an earlier visit. */
export function StepList({ setAside, ...list }: ListProps & { setAside: readonly StepView[] }) {
  const t = useTranslations();
  const box = useRef<HTMLElement>(null);
  const { currentId } = list;
  useEffect(() => {
    const row = currentId && box.current?.querySelector<HTMLElement>('[aria-current]');
    if (!row || !box.current) return;
    if (box.current.contains(document.activeElement)) row.focus({ preventScroll: true });
    // Not `scrollIntoView`, which would also scroll a narrow page down to the list.
    const [own, frame] = [row.getBoundingClientRect(), box.current.getBoundingClientRect()];
    box.current.scrollTop += Math.min(0, own.top - frame.top - 64) + Math.max(0, own.bottom - frame.bottom + 32);
  }, [currentId]);
  return (
    <nav
      ref={box}
      aria-label={t('tidyView.steps')}
      className="relative max-h-96 overflow-y-auto rounded-lg border bg-surface max-lg:order-last lg:max-h-full"
    >
      {[...groupBy(list.steps, ({ step }) => step.action)].map(([action, steps]) => {
        const Icon = ACTION_ICONS[action];
        return (
          <div key={action} className="border-b pb-1 last:border-b-0">
            <h2 className="sticky top-0 z-10 flex h-8 items-center gap-2 bg-surface px-3 font-medium text-muted text-xs">
              <Icon />
              <span className="flex-1">{t(`tidyView.action.${action}`)}</span>
              <span className="tabular-nums">{t('ui.number', { count: steps.length })}</span>
            </h2>
            <Rows {...list} steps={steps} />
          </div>
        );
      })}
      {setAside.length > 0 && (
        <Fold
          compact
          summary={<span className="text-muted text-xs">{t('tidyView.setAside', { count: setAside.length })}</span>}
        >
          <Rows {...list} steps={setAside} />
        </Fold>
      )}
    </nav>
  );
}
