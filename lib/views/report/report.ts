import path from 'node:path';
import type { ChangeAudit } from '../../audit/change';
import type { LoadingOfFile, Loads, Tokens } from '../../audit/change/loading';
import { countLevels } from '../../audit/run-rules';
import { type Finding, LEVELS } from '../../audit/types';
import type { Translate } from '../../i18n/message';

/** What an audit prints, in any format. */
export interface Report {
  /** The repository, or else the start folder. CI formats name files from there. */
  root: string;
  /** The name of its main instruction file, or else of its README. */
  mainFile?: string;
  findings: readonly Finding[];
  /** With `--base`. */
  change?: Omit<ChangeAudit, 'findings'>;
}

/** A path from the report's root, with forward slashes. Undefined outside it. */
export function nameInRoot({ root }: Pick<Report, 'root'>, file: string): string | undefined {
  const name = path.relative(root, file).replaceAll(path.sep, '/');
  return path.isAbsolute(name) || /^\.\.(?:\/|$)/.test(name) ? undefined : name || '.';
}

export const nameOf = (report: Report, file: string): string => nameInRoot(report, file) ?? file;

export const sayFinding = ({ message }: Finding, t: Translate): string => t(message.id, message.values);

/** The first `most` lines, and how many more there are. */
export const firstLines = (lines: readonly string[], most: number, t: Translate): readonly string[] =>
  lines.length > most ? [...lines.slice(0, most), t('cli.more', { count: lines.length - most })] : lines;

export const signed = ({ before, after }: Tokens): string =>
  (after - before).toLocaleString('en', { signDisplay: 'exceptZero' });

export const budgetLines = ({ change }: Pick<Report, 'change'>, t: Translate): string[] =>
  (change?.budgets ?? []).map(({ part, before, after }) =>
    after === undefined ? t('ci.budgetRemoved', { part, before }) : t('ci.budgetRaised', { part, before, after }),
  );

/** The counts, and for a change what it leaves and what it ends. */
export function summaryOf({ findings, change }: Report, t: Translate): string {
  const counts = countLevels(findings);
  const levels = LEVELS.map((level) => t(`ui.levelCount.${level}`, { count: counts[level] })).join(', ');
  if (!change) return levels;
  return [
    findings.length > 0 ? `${levels}.` : t('ci.cleanChange'),
    ...(change.hidden > 0 ? [t('ci.hidden', { count: change.hidden })] : []),
    ...budgetLines({ change }, t),
    ...(change.fixed > 0 ? [t('ci.fixed', { count: change.fixed })] : []),
    ...(change.older > 0 ? [t('ci.older', { count: change.older })] : []),
  ].join(' ');
}

const unquoted = (text: string): string => text;

export const sayBase = ({ base }: NonNullable<Report['change']>, t: Translate, quote = unquoted): string =>
  base.commit ? t('ci.since', { ref: quote(base.ref), commit: base.commit.slice(0, 7) }) : t('ci.firstCommit');

/** When a file loaded and when it loads now. `quote` marks the repository's own text. */
export function sayWhen(report: Report, { before, after }: LoadingOfFile, t: Translate, quote = unquoted): string {
  const say = ({ when, patterns = [], folder = report.root }: Loads): string =>
    t(`ci.when.${when}`, { patterns: quote(patterns.join(', ')), folder: quote(nameOf(report, folder)) });
  return [before, after].flatMap((loads) => (loads ? say(loads) : [])).join(' → ');
}

export const tokensOfFile = ({ before, after }: LoadingOfFile): number => (after ?? before)?.tokens ?? 0;

/** What a change does to loading, a sentence a line. None where it does nothing. */
export function loadingLines(report: Report, t: Translate): string[] {
  const { files = [], folders = [], startup } = report.change?.loading ?? {};
  const sayTokens = (tokens: Tokens): string =>
    t('ci.tokens', { before: tokens.before, after: tokens.after, delta: signed(tokens) });
  return [
    ...(startup && startup.before !== startup.after ? [`${t('ci.startup')}: ${sayTokens(startup)}`] : []),
    ...files.map((file) => {
      const tokens = t('ci.fileTokens', { tokens: tokensOfFile(file) });
      return `${t(`ci.${file.kind}`)}: ${nameOf(report, file.path)} (${sayWhen(report, file, t)}; ${tokens})`;
    }),
    ...folders.map((folder) => `${t('ci.folder', { folder: nameOf(report, folder.path) })}: ${sayTokens(folder)}`),
  ];
}
