import fs from 'node:fs';
import * as z from 'zod';
import { locationAt } from '../../audit/quote';
import type { Location } from '../../audit/types';
import { checkedInput } from '../../base/bad-input';
import { Refusal } from '../../base/refusal';
import { planFor } from '../../edits/planners';
import { type Step, stepInput } from '../../edits/tidying/format';
import { syntaxFault } from '../../loader/json-file';
import { MAX_FILES_IN_FOLDER } from '../../loader/memory-files';
import type { Project } from '../../projects/project';
import type { Survey } from '../../projects/survey';
import type { Disk } from '../../system/disk/disk';
import { unskippedSuggestions } from '../../tidy/choices/cards';
import type { Proposal } from '../../tidy/choices/choose';
import { textOfStep } from '../../tidy/step-texts';
import type { Suggestion } from '../../tidy/suggest';
import type { Catalogue } from '../../workspace/catalogue';
import { absolute, locale, openWorkspace, t } from '../options';
import { print, printable, printJson, remark, shownPath, styled } from '../output';
import { offerPlan, openForWriting } from '../plan';
import { taskInTerminal } from '../progress';

function readSteps(path: string): Step[] {
  let data: { steps?: unknown } | null;
  let text = '';
  try {
    text = new TextDecoder().decode(fs.readFileSync(path));
    data = JSON.parse(text);
  } catch (error) {
    // The parser's own message quotes the file, which may be any file.
    const { code = 'syntax' } = error as NodeJS.ErrnoException;
    throw new Refusal(400, 'tidy.refused.file', { path, code, line: syntaxFault(text).line });
  }
  // A misspelt `paths` would otherwise make a rule that always loads.
  const steps = z.array(stepInput.strict()).max(MAX_FILES_IN_FOLDER);
  return checkedInput(z.object({ steps }), { steps: data?.steps }).steps;
}

async function printWording(catalogue: Catalogue, project: Project, steps: readonly Step[]): Promise<void> {
  for (const step of steps.filter(({ text, form }) => text !== undefined || form === 'line')) {
    const wording = await textOfStep(catalogue, project, step);
    for (const side of ['dropped', 'added'] as const) {
      if (wording[side].length === 0) continue;
      const lines = wording[side].map(({ text, facts }) => {
        const values = facts.map(({ value }) => value).join(', ');
        return `  ${printable(text)}${values && styled('bold', `  [${printable(values)}]`)}`;
      });
      print(styled('bold', t(`tidy.cli.${side}`, { to: shownPath(step.to ?? '') })), ...lines, '');
    }
  }
}

async function applyFrom(file: string, yes: boolean | undefined): Promise<void> {
  const steps = readSteps(absolute(file));
  const workspace = await openForWriting();
  const project = workspace.startProject();
  const plan = await planFor(workspace, { kind: 'tidy', project: project.path, steps });
  await printWording(workspace, project, steps);
  await offerPlan(workspace, plan, yes);
}

function printStep(disk: Disk, { project }: Survey, step: Step, proof: readonly Location[] = []): void {
  const { action, notes, to, why = '' } = step;
  const named = (path: string): string => {
    const base = [project.memoryFolder, project.path].find((folder) => disk.contains(folder, path));
    return base ? printable(disk.relative(base, path)) : shownPath(path);
  };
  const title = t('tidy.cli.step', { action, to: to ? named(to) : '' });
  const quotes = proof.map(({ path, line, quote = '' }) =>
    styled('dim', `  ${named(path)}:${line}  ${printable(quote)}`),
  );
  print(`${styled('bold', title)}: ${notes.map(named).join(', ')}`, `  ${printable(why)}`, ...quotes, '');
}

function printSummary({ folders }: Survey, steps: readonly Step[]): void {
  const before = folders.flatMap(({ topics }) => topics).filter(({ archived }) => !archived).length;
  const after = steps.reduce((left, { action, notes }) => left - notes.length + Number(action === 'merge'), before);
  remark(steps.length > 0 ? t('tidy.cli.summary', { steps: steps.length, before, after }) : t('tidy.cli.none'));
}

async function askClaude({ json, yes }: { json?: boolean; yes?: boolean }): Promise<void> {
  // Loaded only here, since they bring every rule of the audit with them.
  const { folderRequest } = await import('../../ask/folder-request');
  const { askToTidy } = await import('../../ask/tidy');
  const { TIDY_TASK } = await import('../../ask/tidy-task');
  const workspace = await openForWriting();
  const project = workspace.startProject();
  const request = await folderRequest(workspace, project, TIDY_TASK, locale);
  const { batches, tokens, leftOut } = request;
  remark(batches.length > 0 ? t('ask.cost', { tokens, count: batches.length }) : t('tidy.cli.none'));
  if (leftOut.length > 0)
    remark(`${t('ask.leftOut', { count: leftOut.length })}: ${leftOut.slice(0, 30).map(shownPath).join(', ')}`);
  if (!yes || batches.length === 0) {
    if (json) printJson({ steps: [], tokens, requests: batches.length });
    return batches.length > 0 ? remark(t('tidyView.cli.notSent')) : undefined;
  }

  const all: Proposal[] = [];
  const steps = (): Step[] => all.map(({ step }) => step);
  const task = taskInTerminal(t('ask.waiting'));
  try {
    for await (const { proposals, refused } of askToTidy(workspace, project, request, task)) {
      all.push(...proposals);
      for (const { id, values } of refused) remark(printable(t('tidyView.cli.refused', { reason: t(id, values) })));
    }
  } finally {
    if (json) printJson({ steps: steps() });
  }
  const count = all.filter(({ differs }) => differs).length;
  if (json) return count > 0 ? remark(t('tidyView.cli.differs', { count })) : undefined;
  const survey = await workspace.survey(project);
  for (const step of steps()) {
    printStep(workspace.disk, survey, step);
    await printWording(workspace, project, [step]);
  }
  remark(t(all.length > 0 ? 'tidyView.cli.listed' : 'tidy.cli.none'));
}

export async function runTidy(flags: { ask?: boolean; from?: string; json?: boolean; yes?: boolean }) {
  const { ask, from, json, yes } = flags;
  if (ask) return askClaude({ json, yes });
  if (from !== undefined) return applyFrom(from, yes);
  if (yes) throw new Refusal(400, 'tidy.cli.needsFrom');
  const workspace = await openWorkspace();
  const project = workspace.startProject();
  const suggestions = await unskippedSuggestions(workspace, project);
  const steps = suggestions.map(({ reason, ...step }) => ({ ...step, why: t(reason.id, reason.values) }));
  if (json) return printJson({ steps: steps.map(({ proof, ...step }) => step) });
  const survey = await workspace.survey(project);
  const known = await workspace.secrets.load();
  const files = new Map(survey.files.map((file) => [file.path, file]));
  const quoted = ({ path, line }: Suggestion['proof'][number]) =>
    locationAt(files.get(path) ?? { path }, line, '', known);
  for (const step of steps) printStep(workspace.disk, survey, step, step.proof.map(quoted));
  printSummary(survey, steps);
}
