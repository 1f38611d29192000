import { Check, TriangleAlert } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { type FileDetails, href, useApi } from '@/components/client';
import { CheckButton } from '@/components/shared/check/check-button';
import { Offers } from '@/components/shared/findings/offers';
import { JobStatus } from '@/components/shared/project/job-status';
import { Badge, Card, Link, Time } from '@/components/ui';
import type { Verdict } from '@/lib/evidence/verdicts';

const QUOTE = 'wrap-anywhere mt-0.5 whitespace-pre-wrap border-line-strong border-l-2 pl-2.5 text-muted';

function VerdictRow({ file, verdict }: { file: FileDetails; verdict: Verdict }) {
  const t = useTranslations();
  const { state, note, code, explanation } = verdict;
  const finding = file.findings.find(
    ({ rule, path, line, quote }) =>
      rule === 'contradicted-by-code' && path === file.path && line === note.line && quote === note.quote,
  );
  return (
    <li className="space-y-2 px-4 py-3">
      <div className="flex flex-wrap items-start gap-2">
        <Badge tone={state === 'holds' ? 'ok' : 'warn'} icon={state === 'holds' ? Check : TriangleAlert}>
          {t(`check.state.${state}`)}
        </Badge>
        <p className="wrap-anywhere min-w-0 flex-1 basis-64">{explanation}</p>
        {finding && <Offers finding={{ ...finding, offers: finding.offers.slice(0, 1) }} />}
      </div>
      <div className="grid gap-x-4 gap-y-2 font-mono text-xs leading-5 md:grid-cols-2">
        <div>
          <Link
            href={href('/file', { project: file.project, path: file.path, line: note.line })}
            className="text-accent hover:underline"
          >
            {t('signals.line', { line: note.line })}
          </Link>
          <blockquote className={QUOTE}>{note.quote}</blockquote>
        </div>
        <div>
          <span className="wrap-anywhere">{`${code.file}:${code.line}`}</span>
          <blockquote className={QUOTE}>{code.quote}</blockquote>
        </div>
      </div>
    </li>
  );
}

/** What a model made of this file after reading the code, each verdict with both of its quotes. */
export function CodeCheck({ file }: { file: FileDetails }) {
  const t = useTranslations();
  const { project, path } = file;
  const { check, hasLapsed, canCheck } = useApi('check/verdicts', { project, path }).data ?? {};
  const last = useApi('jobs', {}).data?.check;
  const job = last?.paths.includes(path) ? last : undefined;
  if (!canCheck) return null;
  const verdicts = check?.verdicts.toSorted((a, b) => Number(a.state === 'holds') - Number(b.state === 'holds')) ?? [];
  const dropped = job?.result?.notes === 1 ? job.result.dropped : 0;
  return (
    <Card
      flush
      title={t('check.verdicts')}
      about={check && <Time at={check.at} />}
      actions={
        <CheckButton small choice={{ project, path: [path] }}>
          {t('check.title')}
        </CheckButton>
      }
    >
      {verdicts.length > 0 && (
        <ul className="divide-y border-b">
          {verdicts.map((verdict) => (
            <VerdictRow key={`${verdict.note.line} ${verdict.note.quote}`} file={file} verdict={verdict} />
          ))}
        </ul>
      )}
      <div className="space-y-2 px-4 py-3">
        <JobStatus kind="check" job={job} label={t('check.running')} />
        <p className="text-muted text-xs">
          {[
            hasLapsed && t('check.noteChanged'),
            check?.lapsed && t('check.codeChanged', { count: check.lapsed }),
            t(!check ? 'check.about' : verdicts.length > 0 ? 'rules.contradicted-by-code.effect' : 'check.noneOpen'),
            check && dropped > 0 && t('ask.dropped', { count: dropped }),
          ]
            .filter(Boolean)
            .join(' ')}
        </p>
      </div>
    </Card>
  );
}
