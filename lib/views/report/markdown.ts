// For a job summary or a comment. The repository's own text stands only in code, where it links and mentions nothing.
import type { Finding } from '../../audit/types';
import { fenced, ticksFor } from '../../base/escape';
import { groupBy } from '../../base/group-by';
import type { Translate } from '../../i18n/message';
import { nameOf, type Report, sayBase, sayFinding, sayWhen, signed, summaryOf, tokensOfFile } from './report';

/** GitHub refuses a comment of over 65,536 characters. */
const MAX_FINDINGS_LENGTH = 45_000;
const MAX_ROWS = 25;
const MAX_CELL_LENGTH = 150;
const SHOWN_A_RULE = 20;

/** A code span that is safe in a table's cell too. */
function code(whole: string): string {
  const short = whole.length > MAX_CELL_LENGTH ? `…${whole.slice(-MAX_CELL_LENGTH)}` : whole;
  // A backslash before a bar would undo the bar's escape.
  const text = short.replace(/[\r\n]/g, ' ').replace(/(?<!\\)\\*\|/g, '\\|');
  const [ticks, space] = [ticksFor(text, 1), text.includes('`') ? ' ' : ''];
  return ticks + space + text + space + ticks;
}

function table(head: string[], alignments: string[], rows: string[][], t: Translate): string[] {
  if (rows.length === 0) return [];
  const lines = [head, alignments, ...rows.slice(0, MAX_ROWS)].map((cells) => `| ${cells.join(' | ')} |`);
  return [lines.join('\n'), ...(rows.length > MAX_ROWS ? [t('cli.more', { count: rows.length - MAX_ROWS })] : [])];
}

function loadingBlocks(report: Report, t: Translate): string[] {
  if (!report.change) return [];
  const { files, folders, startup } = report.change.loading;
  if (files.length + folders.length === 0 && startup.before === startup.after) return [t('ci.unchanged')];
  const number = (value: number): string => value.toLocaleString('en');
  const places = [
    { ...startup, place: t('ci.startup') },
    ...folders.map((each) => ({ ...each, place: t('ci.folder', { folder: code(nameOf(report, each.path)) }) })),
  ];
  const placeHead = [t('ci.head.tokens'), t('ci.head.before'), t('ci.head.after'), t('ci.head.delta')];
  const placeRows = places.map((each) => [each.place, number(each.before), number(each.after), signed(each)]);
  const fileHead = [t('ci.head.file'), t('ci.head.what'), t('ci.head.when'), t('ci.head.tokens')];
  const fileRows = files.map((file) => [
    code(nameOf(report, file.path)),
    t(`ci.${file.kind}`),
    sayWhen(report, file, t, code),
    number(tokensOfFile(file)),
  ]);
  return [
    `### ${t('ci.loading')}`,
    ...table(placeHead, ['---', '--:', '--:', '--:'], placeRows, t),
    ...table(fileHead, ['---', '---', '---', '--:'], fileRows, t),
    t('ci.estimates'),
  ];
}

function ruleSection(report: Report, findings: readonly [Finding, ...Finding[]], t: Translate): string {
  const [{ rule, level }] = findings;
  const lines = findings
    .slice(0, SHOWN_A_RULE)
    .flatMap((finding) =>
      [finding, ...finding.related.slice(0, 3)].flatMap(({ path, line, quote }, at) => [
        `${nameOf(report, path)}:${line}${at === 0 ? `  ${sayFinding(finding, t)}` : ''}`,
        ...(quote ? [`  │ ${quote}`] : []),
      ]),
    );
  if (findings.length > SHOWN_A_RULE) lines.push(t('cli.more', { count: findings.length - SHOWN_A_RULE }));
  const heading = `### ${t(`ui.level.${level}`)}: ${t(`rules.${rule}.title`)} (\`${rule}\`)`;
  return [heading, t(`rules.${rule}.effect`), fenced(lines.join('\n'), 'text')].join('\n\n');
}

export function markdownReport(report: Report, t: Translate): string {
  const { change } = report;
  const sections = { shown: [] as string[], hints: [] as string[] };
  let [length, leftOut] = [0, 0];
  for (const findings of groupBy(report.findings, ({ rule, level }) => `${level} ${rule}`).values()) {
    const section = ruleSection(report, findings, t);
    length += section.length;
    if (length > MAX_FINDINGS_LENGTH) leftOut += findings.length;
    else sections[findings[0].level === 'note' ? 'hints' : 'shown'].push(section);
  }
  const hintCount = t('ui.levelCount.note', { count: report.findings.filter(({ level }) => level === 'note').length });
  const base = change && sayBase(change, t, code);
  return [
    '## Memoscope',
    base ? `${base}: ${summaryOf(report, t)}` : summaryOf(report, t),
    ...sections.shown,
    ...loadingBlocks(report, t),
    ...(sections.hints.length > 0 ? [`<details><summary>${hintCount}</summary>`, ...sections.hints, '</details>'] : []),
    ...(leftOut > 0 ? [t('cli.more', { count: leftOut })] : []),
  ].join('\n\n');
}
