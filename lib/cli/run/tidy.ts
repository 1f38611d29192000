import fs from 'node:fs';
import type { Command } from 'commander';
import * as z from 'zod';
import type { Location } from '../../audit/types';
import { checkedInput } from '../../base/bad-input';
import { Refusal } from '../../base/refusal';
import { planFor } from '../../edits/planners';
import { type Step, stepsInput } from '../../edits/tidying/format';
import type { Survey } from '../../projects/survey';
import { textOfStep } from '../../tidy/step-texts';
import { suggestionsFor } from '../../tidy/suggest';
import type { Workspace } from '../../workspace/workspace';
import type { TidyFlags } from '../commands/tidy';
import { absolute, openWorkspace, t } from '../options';
import { print, printable, printJson, remark, shownPath, styled } from '../output';
import { offerPlan, openForWriting } from '../plan';

function readSteps(path: string): Step[] {
  let data: unknown;
  try {
    data = JSON.parse(new TextDecoder().decode(fs.readFileSync(path)));
  } catch (error) {
    // The parser's own message quotes the file, which may be any file.
    throw new Refusal(400, 'tidy.refused.file', { path, code: (error as NodeJS.ErrnoException).code ?? 'syntax' });
  }
  return checkedInput(z.object({ steps: stepsInput }), data).steps;
}

async function printWording(workspace: Workspace, survey: Survey, steps: readonly Step[]): Promise<void> {
  for (const step of steps.filter(({ text, form }) => text !== undefined || form === 'line')) {
    const wording = await textOfStep(workspace, survey, step);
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

async function applyFrom(file: string, yes: boolean | undefined, command: Command): Promise<void> {
  const steps = readSteps(absolute(file));
  const workspace = await openForWriting(command);
  const project = workspace.startProject();
  const plan = await planFor(workspace, { kind: 'tidy', project: project.path, steps });
  await printWording(workspace, await workspace.survey(project), steps);
  await offerPlan(workspace, plan, yes);
}

function printSteps(
  { disk }: Workspace,
  { project, folders }: Survey,
  steps: readonly (Step & { proof?: Location[] })[],
) {
  const named = (path: string): string => {
    const base = [project.memoryFolder, project.path].find((folder) => disk.contains(folder, path));
    return base ? printable(disk.relative(base, path)) : shownPath(path);
  };
  for (const { action, notes, to, why = '', proof = [] } of steps) {
    const title = t('tidy.cli.step', { action, to: to ? named(to) : '' });
    const quotes = proof.map(({ path, line, quote = '' }) =>
      styled('dim', `  ${named(path)}:${line}  ${printable(quote)}`),
    );
    print(`${styled('bold', title)}: ${notes.map(named).join(', ')}`, `  ${printable(why)}`, ...quotes, '');
  }
  const before = folders.flatMap(({ topics }) => topics).filter(({ archived }) => !archived).length;
  const after = steps.reduce((left, { action, notes }) => left - notes.length + Number(action === 'merge'), before);
  remark(steps.length > 0 ? t('tidy.cli.summary', { steps: steps.length, before, after }) : t('tidy.cli.none'));
}

export async function runTidy({ from, json, yes }: TidyFlags, command: Command): Promise<void> {
  if (from !== undefined) return applyFrom(from, yes, command);
  if (yes) throw new Refusal(400, 'tidy.cli.needsFrom');
  const workspace = await openWorkspace(command);
  const project = workspace.startProject();
  const suggestions = await suggestionsFor(workspace, project);
  const steps = suggestions.map(({ id, reason, ...step }) => ({ ...step, why: t(reason.id, reason.values) }));
  if (json) printJson({ steps: steps.map(({ proof, ...step }) => step) });
  else printSteps(workspace, await workspace.survey(project), steps);
}
