// Workflow commands, which GitHub Actions shows as annotations on a pull request.
import type { Translate } from '../../i18n/message';
import { loadingLines, nameInRoot, nameOf, type Report, sayFinding, summaryOf } from './report';

const COMMANDS = { error: 'error', warning: 'warning', note: 'notice' } as const;

/** A line end in a text would start a command of its own. */
const escapeText = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const escapeProperty = (text: string): string => text.replace(/[%\r\n:,]/g, encodeURIComponent);

function command(name: string, properties: Record<string, string | number | undefined>, text: string): string {
  const given = Object.entries(properties).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}=${escapeProperty(String(value))}`,
  );
  return `::${name} ${given.join(',')}::${escapeText(text)}`;
}

export function githubReport(report: Report, t: Translate): string {
  const annotations = report.findings.map((finding) => {
    const { rule, level, path, line, related } = finding;
    const file = nameInRoot(report, path);
    const others = [...(file ? [] : [finding]), ...related].map((each) => `${nameOf(report, each.path)}:${each.line}`);
    return command(
      COMMANDS[level],
      { file, line: file && line, title: `${t(`rules.${rule}.title`)} [${rule}]` },
      [sayFinding(finding, t), t(`rules.${rule}.effect`), ...others].join('\n'),
    );
  });
  // GitHub shows only ten annotations of a level for each step, so all of the loading makes one.
  const loading = loadingLines(report, t);
  const notice = loading.length > 0 ? [command('notice', { title: t('ci.loading') }, loading.join('\n'))] : [];
  return [...notice, ...annotations, summaryOf(report, t)].join('\n');
}
