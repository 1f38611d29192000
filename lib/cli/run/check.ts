import { TOP_NOTES } from '../../ask/check/limits';
import { checkRequest } from '../../ask/check/request';
import { type Outcome, runCheck } from '../../ask/check/run-check';
import { groupBy } from '../../base/group-by';
import type { Workspace } from '../../workspace/workspace';
import { absolute, locale, t } from '../options';
import { print, printable, printJson, remark, shownPath, styled } from '../output';
import { offerPlan, openForWriting } from '../plan';
import { taskInTerminal } from '../progress';
import { findingsOfRule } from './repair-findings';

interface Flags {
  top?: number;
  all?: boolean;
  correct?: boolean;
  yes?: boolean;
  json?: boolean;
}

function printOutcome({ path, verdicts, dropped }: Outcome): void {
  print(styled('bold', shownPath(path)));
  for (const { state, note, code, explanation, correction } of verdicts) {
    print(`  ${styled(state === 'holds' ? 'green' : 'yellow', t(`check.state.${state}`))}  ${printable(explanation)}`);
    const quotes = [`${note.line}: ${note.quote}`, `${code.file}:${code.line}: ${code.quote}`];
    print(...quotes.map((quote) => styled('dim', `    │ ${printable(quote)}`)));
    if (state === 'outdated' && correction) print(`    → ${printable(correction)}`);
  }
  if (verdicts.length === 0) print(`  ${t('check.unsettled')}`);
  if (dropped > 0) print(`  ${t('ask.dropped', { count: dropped })}`);
  print('');
}

/** One plan for each note whose standing verdicts suggest a correction. */
async function offerCorrections(workspace: Workspace, paths: readonly string[], yes?: boolean): Promise<void> {
  const project = workspace.startProject();
  const all = await findingsOfRule(workspace, [project], 'contradicted-by-code');
  const findings = all.filter(({ path, data }) => data.correction && (paths.length === 0 || paths.includes(path)));
  if (findings.length === 0) return remark(t('cli.noFindings', { rule: 'contradicted-by-code' }));
  for (const [path, own] of groupBy(findings, (each) => each.path)) {
    const [lines, text] = [own.map(({ line }) => line), own.map(({ data }) => data.correction).join('\n\n')];
    await offerPlan(workspace, { kind: 'correct', project: project.path, path, lines, text, description: '' }, yes);
  }
}

export async function runCheckCommand(files: string[], flags: Flags): Promise<void> {
  const workspace = await openForWriting();
  const paths = files.map(absolute);
  if (flags.correct) return offerCorrections(workspace, paths, flags.yes);
  const top = flags.top ?? (paths.length > 0 ? undefined : TOP_NOTES);
  const project = flags.all ? undefined : workspace.startProject();
  const request = await checkRequest(workspace, { project, paths, top }, locale);
  const notes = request.notes.map((note) => ({ project: note.project.path, path: note.file.path }));
  remark(notes.length > 0 ? t('check.cost', { ...request.tokens, count: notes.length }) : t('check.nothing'));
  if (!flags.yes) {
    if (flags.json) return printJson({ notes, tokens: request.tokens });
    print(...notes.map(({ path }) => shownPath(path)));
    return notes.length > 0 ? remark(t('check.cli.notSent')) : undefined;
  }

  const outcomes: Outcome[] = [];
  try {
    for await (const outcome of runCheck(workspace, request, taskInTerminal(t('check.running')))) {
      outcomes.push(outcome);
      if (!flags.json) printOutcome(outcome);
    }
  } finally {
    if (flags.json) printJson({ notes: outcomes, tokens: request.tokens });
  }
  if (!outcomes.some(({ verdicts }) => verdicts.some(({ state }) => state === 'outdated'))) return;
  process.exitCode = 1;
  remark(t('check.cli.howToCorrect'));
}
