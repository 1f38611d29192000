import { auditProjects } from '../../audit/batch';
import { AUDIT_CONFIG } from '../../audit/config';
import { countLevels, mergeFindings } from '../../audit/run-rules';
import { type Finding, LEVELS, type Level } from '../../audit/types';
import { Refusal } from '../../base/refusal';
import { findRepository } from '../../loader/repository';
import { realProjects, withLeftBehind } from '../../projects/audit-scope';
import { GitFailure } from '../../system/git/run-git';
import { describeFinding } from '../../views/finding';
import { githubReport } from '../../views/report/github';
import { markdownReport } from '../../views/report/markdown';
import { type Report, sayFinding } from '../../views/report/report';
import { sarifReport } from '../../views/report/sarif';
import { rememberIdentities } from '../../workspace/identities';
import type { Workspace } from '../../workspace/workspace';
import { printAudit } from '../audit-text';
import { type AUDIT_FORMATS, openWorkspace, t } from '../options';
import { print, printable, printJson } from '../output';
import { commandPool } from '../pools';
import { withProgress } from '../progress';

type Format = (typeof AUDIT_FORMATS)[number];

interface AuditFlags {
  all?: boolean;
  base?: string;
  staged?: boolean;
  format?: Format;
  json?: boolean;
  brief?: boolean;
  failOn: Level | 'never';
}

const MAIN_FILES = ['CLAUDE.md', '.claude/CLAUDE.md', 'AGENTS.md', 'README.md'];

const PRINTERS: Record<Format, (report: Report, brief: boolean) => void> = {
  text: printAudit,
  json: ({ findings, change }) =>
    printJson({ findings: findings.map((each) => describeFinding(each, t)), counts: countLevels(findings), ...change }),
  sarif: (report) => printJson(sarifReport(report, t)),
  github: (report) => print(printable(githubReport(report, t))),
  markdown: (report) => print(printable(markdownReport(report, t))),
};

async function auditMemory(workspace: Workspace, all: boolean): Promise<Omit<Report, 'root'>> {
  // An audit that silently ran without someone's own patterns would pass where it should not.
  const { fault } = workspace.store.inspect(AUDIT_CONFIG);
  if (fault) throw fault;
  await rememberIdentities(workspace, all ? undefined : []);
  const projects = all
    ? realProjects(workspace.disk, workspace.projects())
    : withLeftBehind(workspace.startProject(), workspace.projects());
  const lists = await withProgress(projects.length, (onProgress) =>
    auditProjects(workspace, projects, { pool: commandPool(), onProgress }),
  );
  return { findings: mergeFindings(lists) };
}

async function auditSince(workspace: Workspace, ref: string, staged = false): Promise<Omit<Report, 'root'>> {
  const { auditChange } = await import('../../audit/change');
  try {
    const { findings, ...change } = await auditChange(workspace, ref, staged ? 'staged' : 'live');
    return { findings, change };
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error;
    const reason = t('rules.git-failed.found', { kind: error.kind.replace('-', '_'), detail: error.message });
    throw new Refusal(502, 'ci.gitFailed', { reason });
  }
}

/** Without its budget and patterns, a repository would pass where it should not. */
function refuseInvalidConfig(findings: readonly Finding[]): void {
  const fault = findings.find(({ rule }) => rule === 'invalid-config');
  if (!fault) return;
  throw new Refusal(400, 'teamConfig.refused', { path: fault.path, line: fault.line, reason: sayFinding(fault, t) });
}

export async function runAudit(flags: AuditFlags): Promise<void> {
  const { all = false, brief = false, staged, failOn } = flags;
  const base = flags.base ?? (staged ? 'HEAD' : undefined);
  const format = flags.format ?? (flags.json ? 'json' : 'text');
  if (flags.json && format !== 'json') throw new Refusal(400, 'ci.twoFormats', { format });
  if (base === '') throw new Refusal(400, 'ci.emptyRef');
  const workspace = await openWorkspace({ sweep: !all || base !== undefined });
  const result = base === undefined ? await auditMemory(workspace, all) : await auditSince(workspace, base, staged);
  const counts = countLevels(result.findings);
  if (failOn !== 'never' && LEVELS.slice(0, LEVELS.indexOf(failOn) + 1).some((level) => counts[level] > 0))
    process.exitCode = 1;
  const start = workspace.probe.realPath(workspace.options.cwd);
  const root = findRepository(workspace.probe, start)?.root ?? start;
  const mainFile = MAIN_FILES.find((name) => workspace.probe.isFile(workspace.probe.path.join(root, name)));
  PRINTERS[format]({ root, mainFile, ...result }, brief);
  // One repository must not fail the audit of the others, nor the start-up hook.
  if (!all && !brief) refuseInvalidConfig(result.findings);
}
