// Workflow commands, which GitHub Actions shows as annotations on a pull request.

import { type Finding, LEVELS, type Level } from '../../audit/types';
import type { Translate } from '../../i18n/message';
import { budgetLines, loadingLines, nameInRoot, nameOf, type Report, sayFinding, summaryOf } from './report';

const COMMANDS = { error: 'error', warning: 'warning', note: 'notice' } as const;

/** GitHub cuts an annotation at this length, and shows this many of a level for each step. */
const [MAX_LENGTH, SHOWN_A_LEVEL] = [4096, 10];
const ROOM_FOR_COUNT = 60;

/** A line end in a text would start a command of its own. */
const escapeText = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const escapeProperty = (text: string): string => text.replace(/[%\r\n:,]/g, encodeURIComponent);

function command(name: string, properties: Record<string, string | number | undefined>, text: string): string {
  const given = Object.entries(properties).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}=${escapeProperty(String(value))}`,
  );
  return `::${name} ${given.join(',')}::${escapeText(text)}`;
}

/** As many of the lines as GitHub shows of an annotation, and how many more there are. */
function fitted(lines: readonly string[], t: Translate): string {
  const whole = lines.join('\n');
  if (whole.length <= MAX_LENGTH) return whole;
  const end = whole.lastIndexOf('\n', MAX_LENGTH - ROOM_FOR_COUNT);
  const shown = end > 0 ? whole.slice(0, end) : `${whole.slice(0, MAX_LENGTH - ROOM_FOR_COUNT).toWellFormed()}…`;
  const count = whole.split('\n').length - shown.split('\n').length;
  return count > 0 ? `${shown}\n${t('cli.more', { count })}` : shown;
}

function annotation(report: Report, finding: Finding, t: Translate): string {
  const { rule, level, path, line, related } = finding;
  const name = nameInRoot(report, path);
  const file = name === '.' ? undefined : name;
  const others = [...(name ? [] : [finding]), ...related].map((each) => `${nameOf(report, each.path)}:${each.line}`);
  return command(
    COMMANDS[level],
    { file, line: file && line, title: `${t(`rules.${rule}.title`)} [${rule}]` },
    fitted([sayFinding(finding, t), t(`rules.${rule}.effect`), ...others], t),
  );
}

/** Where a level has more findings than `room`, the last annotation that is shown lists the rest. The log has them all. */
function annotations(report: Report, level: Level, room: number, t: Translate): string[] {
  const findings = report.findings.filter((each) => each.level === level);
  const all = findings.map((finding) => annotation(report, finding, t));
  if (all.length <= room) return all;
  const rest = findings.slice(room - 1).map(({ path, line, rule }) => `${nameOf(report, path)}:${line} [${rule}]`);
  const more = command(COMMANDS[level], { title: t('ci.moreAnnotations', { count: rest.length }) }, fitted(rest, t));
  return all.toSpliced(room - 1, 0, more);
}

export function githubReport(report: Report, t: Translate): string {
  const loading = [...budgetLines(report, t), ...loadingLines(report, t)];
  const notice = loading.length > 0 ? [command('notice', { title: t('ci.loading') }, fitted(loading, t))] : [];
  const roomFor = (level: Level): number => SHOWN_A_LEVEL - (level === 'note' ? notice.length : 0);
  const findings = LEVELS.flatMap((level) => annotations(report, level, roomFor(level), t));
  return [...notice, ...findings, summaryOf(report, t)].join('\n');
}
